package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tiles without ice that a cell reaches within a turn limit. It searches breadth first
 * over <em>runs</em>, the maximal stretches of free cells in a line: each turn crosses into another
 * run.
 */
public final class Flood {
  private final Grid grid;
  private final int margin;
  private final int stride;

  /** A bit for the low end of each run that was met, by axis. */
  private final long[] seen;

  private final LongList runs = new LongList();
  private final @Nullable BitboardFlood words;
  private long work;

  Flood(Grid grid, int margin) {
    this.grid = grid;
    this.margin = margin;
    stride = grid.cols() + 2;
    words = BitboardLinks.fits(grid) ? new BitboardFlood(grid, margin) : null;
    seen = new long[(grid.rows() + 2) * stride / 32 + 1];
  }

  /** About how many cells all floods so far have crossed. */
  public long work() {
    return work;
  }

  /**
   * Shows the test each tile in reach, some more than once, until it accepts one.
   *
   * @return that tile's cell, or -1
   */
  public int find(int source, int turns, IntPredicate test) {
    if (turns >= 2 && words != null) {
      work += (long) stride * Math.min(turns, stride);
      return words.find(source, turns, test);
    }
    return findAtAnySize(source, turns, test);
  }

  int findAtAnySize(int source, int turns, IntPredicate test) {
    int found = spread(source, turns, test);
    for (int i = 0; i < runs.size(); i++) {
      long run = runs.get(i);
      seen[slot(axis(run), line(run), low(run)) >> 6] = 0;
    }
    runs.truncate(0);
    return found;
  }

  /** Shows the visitor each tile in reach, some more than once. */
  public void visit(int source, int turns, IntConsumer visitor) {
    find(
        source,
        turns,
        tile -> {
          visitor.accept(tile);
          return false;
        });
  }

  private int spread(int source, int turns, IntPredicate test) {
    int row = MoveList.row(source) + 1;
    int col = MoveList.col(source) + 1;
    int found = enter(0, row, col, source, test);
    if (found < 0) {
      found = enter(1, col, row, source, test);
    }
    for (int turn = 0, next = 0; found < 0 && turn < turns && next < runs.size(); turn++) {
      for (int end = runs.size(); found < 0 && next < end; next++) {
        long run = runs.get(next);
        work += high(run) - low(run) + 1;
        int crossing = line(run);
        for (int across = low(run); found < 0 && across <= high(run); across++) {
          found = enter(axis(run) ^ 1, across, crossing, source, test);
        }
      }
    }
    return found;
  }

  /** Queues the run through this bit, if it is new, and tests the tiles at its ends. */
  private int enter(int axis, int line, int bit, int source, IntPredicate test) {
    BitLines lines = axis == 0 ? grid.byRow() : grid.byCol();
    int low = TwoTurns.reachLow(lines, margin, line, bit);
    int slot = slot(axis, line, low);
    if ((seen[slot >> 6] >>> slot & 1) != 0) {
      return -1;
    }
    seen[slot >> 6] |= 1L << slot;
    int high = TwoTurns.reachHigh(lines, margin, line, bit);
    runs.add((long) axis << 48 | (long) line << 32 | (long) low << 16 | high);
    int found = low > 1 ? offer(axis, line, low - 1, source, test) : -1;
    return found < 0 && high < lines.length() - 2
        ? offer(axis, line, high + 1, source, test)
        : found;
  }

  private int offer(int axis, int line, int bit, int source, IntPredicate test) {
    int row = (axis == 0 ? line : bit) - 1;
    int col = (axis == 0 ? bit : line) - 1;
    int cell = MoveList.cell(row, col);
    return cell != source && grid.occupant(row, col) >= 0 && test.test(cell) ? cell : -1;
  }

  private int slot(int axis, int line, int bit) {
    return 2 * (axis == 0 ? line * stride + bit : bit * stride + line) + axis;
  }

  private static int axis(long run) {
    return (int) (run >> 48);
  }

  private static int line(long run) {
    return (int) (run >> 32) & 0xffff;
  }

  private static int low(long run) {
    return (int) (run >> 16) & 0xffff;
  }

  private static int high(long run) {
    return (int) run & 0xffff;
  }
}
