package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move and its fall: every tile takes single steps until none can take another. */
final class SlowFalls {
  private final Board before;

  /** For each cell, where the tile that is now on it stood before the move. */
  private final @Nullable Position[][] origins;

  SlowFalls(Board before, Move move) {
    if (!Reference.namesTwoTiles(before, move)) {
      throw new IllegalArgumentException(move + " does not name two tiles of\n" + before);
    }
    this.before = before;
    origins = new Position[before.rows()][before.cols()];
    for (Position tile : Cells.tiles(before)) {
      if (!tile.equals(move.first()) && !tile.equals(move.second())) {
        origins[tile.row()][tile.col()] = tile;
      }
    }
    for (Gravity pass : passes(before.rules().gravity())) {
      boolean moved = true;
      while (moved) {
        moved = stepEveryTile(pass);
      }
    }
  }

  Board board() {
    BoardBuilder after = Board.builder(before.rows(), before.cols()).rules(before.rules());
    for (Position cell : Cells.all(before)) {
      Position origin = origins[cell.row()][cell.col()];
      if (origin != null) {
        after.tile(cell.row(), cell.col(), faceFrom(origin));
      } else if (before.isWall(cell)) {
        after.wall(cell.row(), cell.col());
      }
    }
    return after.build();
  }

  List<TileShift> shifts() {
    List<TileShift> shifts = new ArrayList<>();
    for (Position cell : Cells.all(before)) {
      Position origin = origins[cell.row()][cell.col()];
      if (origin != null && !origin.equals(cell)) {
        shifts.add(TileShift.of(faceFrom(origin), origin, cell));
      }
    }
    shifts.sort(Comparator.comparing(TileShift::from));
    return List.copyOf(shifts);
  }

  private Face faceFrom(Position origin) {
    return before.faceAt(origin).orElseThrow();
  }

  private static List<Gravity> passes(Gravity gravity) {
    return switch (gravity) {
      case NONE -> List.of();
      case OUTWARD -> List.of(Gravity.SPLIT_HORIZONTAL, Gravity.SPLIT_VERTICAL);
      case INWARD -> List.of(Gravity.GATHER_HORIZONTAL, Gravity.GATHER_VERTICAL);
      default -> List.of(gravity);
    };
  }

  private boolean stepEveryTile(Gravity pass) {
    boolean moved = false;
    for (int row = 0; row < before.rows(); row++) {
      for (int col = 0; col < before.cols(); col++) {
        if (origins[row][col] == null) {
          continue;
        }
        Position to = stepFrom(row, col, pass);
        if (before.contains(to) && !before.isWall(to) && origins[to.row()][to.col()] == null) {
          origins[to.row()][to.col()] = origins[row][col];
          origins[row][col] = null;
          moved = true;
        }
      }
    }
    return moved;
  }

  /** The cell that a tile here wants next; its own if it stands at a divide. */
  private Position stepFrom(int row, int col, Gravity pass) {
    int topRows = before.rows() / 2;
    int leftCols = before.cols() / 2;
    boolean top = row < topRows;
    boolean left = col < leftCols;
    return switch (pass) {
      case DOWN -> Position.of(row + 1, col);
      case UP -> Position.of(row - 1, col);
      case LEFT -> Position.of(row, col - 1);
      case RIGHT -> Position.of(row, col + 1);
      case SPLIT_VERTICAL -> Position.of(top ? row - 1 : row + 1, col);
      case SPLIT_HORIZONTAL -> Position.of(row, left ? col - 1 : col + 1);
      case GATHER_VERTICAL ->
          Position.of(top ? Math.min(row + 1, topRows - 1) : Math.max(row - 1, topRows), col);
      case GATHER_HORIZONTAL ->
          Position.of(row, left ? Math.min(col + 1, leftCols - 1) : Math.max(col - 1, leftCols));
      case SHEAR_HORIZONTAL -> Position.of(row, top ? col - 1 : col + 1);
      case SHEAR_VERTICAL -> Position.of(left ? row + 1 : row - 1, col);
      case NONE, OUTWARD, INWARD -> throw new AssertionError("Not a single pass: " + pass);
    };
  }
}
