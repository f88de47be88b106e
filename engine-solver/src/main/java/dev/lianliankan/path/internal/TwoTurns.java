package dev.lianliankan.path.internal;

import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.Storage;
import org.jspecify.annotations.Nullable;

/** Paths of up to two turns on a grid of any size, by the corridors of {@link BitboardLinks}. */
public final class TwoTurns {
  private static final long NO_CORRIDOR = Long.MAX_VALUE;
  private static final int CORRIDOR_BITS = 16;

  private TwoTurns() {}

  public static boolean linked(Grid grid, int margin, int row, int col, int row2, int col2) {
    if (BitboardLinks.fits(grid)) {
      // An open ring is always clear, so no corridor beyond it is ever tried, and none needs
      // masking.
      return BitboardLinks.linked(
          grid.byRow().band(0),
          grid.byCol().band(0),
          margin == 0 ? -1L : BitboardLinks.usable(grid.cols(), margin),
          margin == 0 ? -1L : BitboardLinks.usable(grid.rows(), margin),
          row + 1,
          col + 1,
          row2 + 1,
          col2 + 1);
    }
    return linkedAtAnySize(grid, margin, row, col, row2, col2);
  }

  static boolean linkedAtAnySize(Grid grid, int margin, int row, int col, int row2, int col2) {
    BitLines rows = grid.byRow();
    BitLines cols = grid.byCol();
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
  static int reachLow(BitLines lines, int margin, int line, int bit) {
    return Math.max(lines.setBefore(line, bit) + 1, margin);
  }

  /** The highest bit that a cell reaches along its line. */
  static int reachHigh(BitLines lines, int margin, int line, int bit) {
    return Math.min(lines.setAfter(line, bit), lines.length() - margin) - 1;
  }

  private static boolean across(
      BitLines lines, BitLines corridors, int margin, int line, int bit, int line2, int bit2) {
    int low = Math.max(reachLow(lines, margin, line, bit), reachLow(lines, margin, line2, bit2));
    int high = Math.min(reachHigh(lines, margin, line, bit), reachHigh(lines, margin, line2, bit2));
    return anyClear(lines, corridors, low, high, Math.min(line, line2), Math.max(line, line2));
  }

  /** Whether a corridor from low to high is clear strictly between two lines, given in order. */
  static boolean anyClear(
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
    boolean fits = BitboardLinks.fits(grid);
    long viaCol =
        best(grid.byRow(), grid.byCol(), fits, margin, row + 1, col + 1, row2 + 1, col2 + 1);
    long viaRow =
        best(grid.byCol(), grid.byRow(), fits, margin, col + 1, row + 1, col2 + 1, row2 + 1);
    long rank = Math.min(viaCol, viaRow);
    if (rank == NO_CORRIDOR) {
      return null;
    }
    boolean byCol = viaCol <= viaRow;
    int corridor = (int) (rank & ((1 << CORRIDOR_BITS) - 1)) - 1;
    int firstRow = byCol ? row : corridor;
    int firstCol = byCol ? corridor : col;
    int lastRow = byCol ? row2 : corridor;
    int lastCol = byCol ? corridor : col2;
    return switch ((int) (rank >> 32)) {
      case 0 -> Storage.path(row, col, row2, col2);
      // One of the two corners is an end itself.
      case 1 ->
          (firstRow == row && firstCol == col)
              ? Storage.path(row, col, lastRow, lastCol, row2, col2)
              : Storage.path(row, col, firstRow, firstCol, row2, col2);
      default -> Storage.path(row, col, firstRow, firstCol, lastRow, lastCol, row2, col2);
    };
  }

  /** The rank of the best path across. */
  private static long best(
      BitLines lines,
      BitLines corridors,
      boolean fits,
      int margin,
      int line,
      int bit,
      int line2,
      int bit2) {
    if (line == line2) {
      return NO_CORRIDOR; // A straight path along this line is a corridor of the other axis.
    }
    long best = NO_CORRIDOR;
    if (fits) {
      long usable = BitboardLinks.usable(lines.length() - 2, margin);
      long between = BitboardLinks.between(line, line2);
      long[] crossing = corridors.band(0);
      for (long shared = usable & BitboardLinks.sharedReach(lines.band(0), line, bit, line2, bit2);
          shared != 0;
          shared &= shared - 1) {
        int corridor = Long.numberOfTrailingZeros(shared);
        if ((crossing[corridor] & between) == 0) {
          best = Math.min(best, rank(corridor, line, bit, line2, bit2));
        }
      }
      return best;
    }
    int low = Math.max(reachLow(lines, margin, line, bit), reachLow(lines, margin, line2, bit2));
    int high = Math.min(reachHigh(lines, margin, line, bit), reachHigh(lines, margin, line2, bit2));
    for (int corridor = low; corridor <= high; corridor++) {
      long rank = rank(corridor, line, bit, line2, bit2);
      if (rank < best && clear(corridors, corridor, line, line2)) {
        best = rank;
      }
    }
    return best;
  }

  /** The turns, steps and corridor of a path, packed so that the least is the best. */
  private static long rank(int corridor, int line, int bit, int line2, int bit2) {
    int leg = Math.abs(corridor - bit);
    int leg2 = Math.abs(corridor - bit2);
    int turns = Integer.signum(leg) + Integer.signum(leg2);
    return (long) turns << 32
        | (long) (leg + leg2 + Math.abs(line - line2)) << CORRIDOR_BITS
        | corridor;
  }
}
