package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.List;

/** A board's cells in row-major order, found by looking at each. */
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
    cells.removeIf(cell -> !board.hasTile(cell));
    return cells;
  }
}
