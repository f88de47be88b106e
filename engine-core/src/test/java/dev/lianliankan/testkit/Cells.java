package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.List;

/** A board's cells in row-major order, found by looking at each, and what each kind does. */
final class Cells {
  private Cells() {}

  static List<Position> all(Board board) {
    return all(board.rows(), board.cols());
  }

  static List<Position> all(int rows, int cols) {
    List<Position> cells = new ArrayList<>(rows * cols);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        cells.add(Position.of(row, col));
      }
    }
    return cells;
  }

  static List<Position> tiles(Board board) {
    List<Position> cells = all(board);
    cells.removeIf(cell -> at(board, cell).faces().isEmpty());
    return cells;
  }

  static List<Position> beside(Position cell) {
    return List.of(
        Position.of(cell.row() - 1, cell.col()),
        Position.of(cell.row(), cell.col() - 1),
        Position.of(cell.row(), cell.col() + 1),
        Position.of(cell.row() + 1, cell.col()));
  }

  static int distance(Position one, Position other) {
    return Math.abs(one.row() - other.row()) + Math.abs(one.col() - other.col());
  }

  /** Off the board, all is empty. */
  static Cell at(Board board, Position cell) {
    return board.contains(cell) ? board.cellAt(cell) : Cell.empty();
  }

  /** Whether it falls and can be pushed. */
  static boolean isPiece(Cell cell) {
    return switch (cell.kind()) {
      case TILES, CRATE, STONE -> true;
      case EMPTY, GAP, WALL -> false;
    };
  }

  static boolean blocksPaths(Cell cell) {
    return isPiece(cell) || cell.kind() == Cell.Kind.WALL;
  }
}
