package dev.lianliankan.bench.baseline;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.List;

/** The usual board: face ids in an array, with a ring of empty cells round them. */
final class Cells {
  static final int EMPTY = 0;

  private Cells() {}

  static int[][] withRing(Board board) {
    int[][] ids = board.toIds(EMPTY);
    int[][] cells = new int[board.rows() + 2][board.cols() + 2];
    for (int row = 0; row < ids.length; row++) {
      System.arraycopy(ids[row], 0, cells[row + 1], 1, board.cols());
    }
    return cells;
  }

  static int[][] copy(int[][] cells) {
    int[][] copy = new int[cells.length][];
    for (int row = 0; row < cells.length; row++) {
      copy[row] = cells[row].clone();
    }
    return copy;
  }

  static int face(int[][] cells, Position position) {
    return cells[position.row() + 1][position.col() + 1];
  }

  static void fill(int[][] cells, Move move, int face) {
    cells[move.first().row() + 1][move.first().col() + 1] = face;
    cells[move.second().row() + 1][move.second().col() + 1] = face;
  }

  /** Returns whether these are two different tiles of one face. Coordinates include the ring. */
  static boolean match(int[][] cells, int r1, int c1, int r2, int c2) {
    return cells[r1][c1] != EMPTY && cells[r1][c1] == cells[r2][c2] && (r1 != r2 || c1 != c2);
  }

  static List<Position> tiles(int[][] cells) {
    List<Position> tiles = new ArrayList<>();
    for (int row = 1; row < cells.length - 1; row++) {
      for (int col = 1; col < cells[row].length - 1; col++) {
        if (cells[row][col] != EMPTY) {
          tiles.add(position(row, col));
        }
      }
    }
    return tiles;
  }

  /** Returns the board's position for coordinates that include the ring. */
  static Position position(int row, int col) {
    return Position.of(row - 1, col - 1);
  }
}
