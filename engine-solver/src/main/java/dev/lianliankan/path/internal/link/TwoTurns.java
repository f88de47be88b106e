package dev.lianliankan.path.internal.link;

import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.grid.BitLines;
import dev.lianliankan.core.internal.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paths of up to two turns on a grid of any size, by the corridors of {@link BitboardLinks}. */
public final class TwoTurns {
  private static final long NO_CORRIDOR = Long.MAX_VALUE;
  private static final int CORRIDOR_BITS = 16;

  private TwoTurns() {}

  public static boolean linked(Grid grid, int margin, int row, int col, int row2, int col2) {
    BitLines rows = grid.byRow();
    BitLines cols = grid.byCol();
    if (BitboardLinks.fits(grid)) {
      // An open ring is always clear, so no corridor beyond it is ever tried, and none needs
      // masking.
      return BitboardLinks.linked(
          rows.band(0),
          cols.band(0),
          margin == 0 ? -1L : BitboardLinks.usable(grid.cols(), margin),
          margin == 0 ? -1L : BitboardLinks.usable(grid.rows(), margin),
          row + 1,
          col + 1,
          row2 + 1,
          col2 + 1);
    }
    return across(rows, cols, margin, row + 1, col + 1, row2 + 1, col2 + 1)
        || across(cols, rows, margin, col + 1, row + 1, col2 + 1, row2 + 1);
  }

  /** Whether a path of no turn, or with {@code oneTurn} of at most one, joins two cells. */
  static boolean linkedDirectly(Grid grid, boolean oneTurn, int row, int col, int row2, int col2) {
    if (row == row2 || col == col2) {
      return row == row2
          ? clear(grid.byRow(), row + 1, col + 1, col2 + 1)
          : clear(grid.byCol(), col + 1, row + 1, row2 + 1);
    }
    return oneTurn && (corner(grid, row, col, row2, col2) || corner(grid, row2, col2, row, col));
  }

  private static boolean corner(Grid grid, int row, int col, int row2, int col2) {
    return !grid.byRow().get(row + 1, col2 + 1)
        && clear(grid.byRow(), row + 1, col + 1, col2 + 1)
        && clear(grid.byCol(), col2 + 1, row + 1, row2 + 1);
  }

  private static boolean clear(BitLines lines, int line, int bit, int otherBit) {
    return lines.setAfter(line, Math.min(bit, otherBit)) >= Math.max(bit, otherBit);
  }

  /** The lowest bit that a cell reaches along its line. */
  public static int reachLow(BitLines lines, int margin, int line, int bit) {
    return Math.max(lines.setBefore(line, bit) + 1, margin);
  }

  /** The highest bit that a cell reaches along its line. */
  public static int reachHigh(BitLines lines, int margin, int line, int bit) {
    return Math.min(lines.setAfter(line, bit), lines.length() - margin) - 1;
  }

  private static boolean across(
      BitLines lines, BitLines corridors, int margin, int line, int bit, int line2, int bit2) {
    int low = Math.max(reachLow(lines, margin, line, bit), reachLow(lines, margin, line2, bit2));
    int high = Math.min(reachHigh(lines, margin, line, bit), reachHigh(lines, margin, line2, bit2));
    return anyClear(lines, corridors, low, high, Math.min(line, line2), Math.max(line, line2));
  }

  /** Whether a corridor from low to high is clear strictly between two lines, given in order. */
  public static boolean anyClear(
      BitLines lines, BitLines corridors, int low, int high, int fromLine, int toLine) {
    for (int corridor = low; corridor <= high; ) {
      int blocker = corridors.setAfter(corridor, fromLine);
      if (blocker >= toLine) {
        return true;
      }
      corridor = lines.clearAfter(blocker, corridor);
    }
    return false;
  }

  /** The best path of up to two turns, or null. */
  public static @Nullable LinkPath path(
      Grid grid, int margin, int row, int col, int row2, int col2) {
    long viaCol = best(grid.byRow(), grid.byCol(), margin, row + 1, col + 1, row2 + 1, col2 + 1);
    long viaRow = best(grid.byCol(), grid.byRow(), margin, col + 1, row + 1, col2 + 1, row2 + 1);
    if (Math.min(viaCol, viaRow) == NO_CORRIDOR) {
      return null;
    }
    boolean byCol = viaCol <= viaRow;
    int corridor = (int) (Math.min(viaCol, viaRow) & ((1 << CORRIDOR_BITS) - 1)) - 1;
    List<Position> points = new ArrayList<>(4);
    points.add(Position.of(row, col));
    if (corridor != (byCol ? col : row)) {
      points.add(byCol ? Position.of(row, corridor) : Position.of(corridor, col));
    }
    if (corridor != (byCol ? col2 : row2)) {
      points.add(byCol ? Position.of(row2, corridor) : Position.of(corridor, col2));
    }
    points.add(Position.of(row2, col2));
    return LinkPath.of(points);
  }

  /** Turns, steps and corridor of the best path across, packed so that the least is the best. */
  private static long best(
      BitLines lines, BitLines corridors, int margin, int line, int bit, int line2, int bit2) {
    if (line == line2) {
      return NO_CORRIDOR; // A straight path along this line is a corridor of the other axis.
    }
    int low = Math.max(reachLow(lines, margin, line, bit), reachLow(lines, margin, line2, bit2));
    int high = Math.min(reachHigh(lines, margin, line, bit), reachHigh(lines, margin, line2, bit2));
    long best = NO_CORRIDOR;
    for (int corridor = low; corridor <= high; corridor++) {
      int turns = (corridor == bit ? 0 : 1) + (corridor == bit2 ? 0 : 1);
      int steps = Math.abs(corridor - bit) + Math.abs(corridor - bit2) + Math.abs(line - line2);
      long rank = (long) turns << 32 | (long) steps << CORRIDOR_BITS | corridor;
      if (rank < best && clear(corridors, corridor, line, line2)) {
        best = rank;
      }
    }
    return best;
  }
}
