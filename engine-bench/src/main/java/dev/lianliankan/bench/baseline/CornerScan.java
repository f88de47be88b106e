package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tries a straight line, then the two paths with one corner, then walks out from the first tile in
 * each direction and tries one corner from every empty cell on the way.
 */
public final class CornerScan implements Contender<int[][]> {
  public static final String NAME = "corner scan";

  private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(Operation.LINK, Size.HUGE, Operation.PATH, Size.HUGE);
  }

  @Override
  public int[][] load(Board board) {
    return Cells.withRing(board);
  }

  @Override
  public boolean isLinked(int[][] cells, int row, int col, int otherRow, int otherCol) {
    return Cells.match(cells, row + 1, col + 1, otherRow + 1, otherCol + 1)
        && joined(cells, row + 1, col + 1, otherRow + 1, otherCol + 1);
  }

  static boolean joined(int[][] cells, Position one, Position other) {
    return joined(cells, one.row() + 1, one.col() + 1, other.row() + 1, other.col() + 1);
  }

  static boolean joined(int[][] cells, int r1, int c1, int r2, int c2) {
    if (straight(cells, r1, c1, r2, c2) || oneCorner(cells, r1, c1, r2, c2)) {
      return true;
    }
    for (int[] step : STEPS) {
      for (int r = r1 + step[0], c = c1 + step[1];
          isFree(cells, r, c);
          r += step[0], c += step[1]) {
        if (turnsAt(cells, r, c, step, r2, c2)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public Optional<List<Position>> path(int[][] cells, Move move) {
    Position from = move.first();
    Position to = move.second();
    int r1 = from.row() + 1;
    int c1 = from.col() + 1;
    int r2 = to.row() + 1;
    int c2 = to.col() + 1;
    if (!Cells.match(cells, r1, c1, r2, c2)) {
      return Optional.empty();
    }
    if (straight(cells, r1, c1, r2, c2)) {
      return Optional.of(List.of(from, to));
    }
    if (via(cells, r1, c1, r1, c2, r2, c2)) {
      return Optional.of(List.of(from, Cells.position(r1, c2), to));
    }
    if (via(cells, r1, c1, r2, c1, r2, c2)) {
      return Optional.of(List.of(from, Cells.position(r2, c1), to));
    }
    List<Position> best = null;
    int bestLength = Integer.MAX_VALUE;
    for (int[] step : STEPS) {
      for (int r = r1 + step[0], c = c1 + step[1];
          isFree(cells, r, c);
          r += step[0], c += step[1]) {
        int length = Math.abs(r - r1) + Math.abs(c - c1) + Math.abs(r - r2) + Math.abs(c - c2);
        if (length >= bestLength) {
          break;
        }
        if (turnsAt(cells, r, c, step, r2, c2)) {
          Position second = step[0] == 0 ? Cells.position(r2, c) : Cells.position(r, c2);
          best = List.of(from, Cells.position(r, c), second, to);
          bestLength = length;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Returns whether a walk with this step can turn at (r, c), and end after one more corner. */
  private static boolean turnsAt(int[][] cells, int r, int c, int[] step, int r2, int c2) {
    return step[0] == 0 ? via(cells, r, c, r2, c, r2, c2) : via(cells, r, c, r, c2, r2, c2);
  }

  private static boolean oneCorner(int[][] cells, int r1, int c1, int r2, int c2) {
    return via(cells, r1, c1, r1, c2, r2, c2) || via(cells, r1, c1, r2, c1, r2, c2);
  }

  private static boolean via(int[][] cells, int r1, int c1, int r, int c, int r2, int c2) {
    return cells[r][c] == Cells.EMPTY
        && straight(cells, r1, c1, r, c)
        && straight(cells, r, c, r2, c2);
  }

  private static boolean straight(int[][] cells, int r1, int c1, int r2, int c2) {
    if (r1 == r2) {
      for (int c = Math.min(c1, c2) + 1; c < Math.max(c1, c2); c++) {
        if (cells[r1][c] != Cells.EMPTY) {
          return false;
        }
      }
      return true;
    }
    if (c1 == c2) {
      for (int r = Math.min(r1, r2) + 1; r < Math.max(r1, r2); r++) {
        if (cells[r][c1] != Cells.EMPTY) {
          return false;
        }
      }
      return true;
    }
    return false;
  }

  private static boolean isFree(int[][] cells, int r, int c) {
    return r >= 0
        && r < cells.length
        && c >= 0
        && c < cells[r].length
        && cells[r][c] == Cells.EMPTY;
  }
}
