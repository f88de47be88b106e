package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Paths by ruler: draw every straight line from the tile, then every line from those lines. */
final class SlowPaths {
  private static final int[][] HEADINGS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

  private final Board board;

  /** The best route to each cell so far. It counts the ring, so its indexes are one higher. */
  private final @Nullable Route[][] best;

  private SlowPaths(Board board) {
    this.board = board;
    best = new Route[board.rows() + 2][board.cols() + 2];
  }

  static SortedMap<Position, Route> routesFrom(Board board, Position start) {
    SortedMap<Position, Route> routes = new TreeMap<>();
    if (!board.hasTile(start)) {
      return routes;
    }
    SlowPaths paths = new SlowPaths(board);
    paths.best[start.row() + 1][start.col() + 1] = Route.of(0, 0);
    List<Position> corners = List.of(start);
    for (int turns = 0; turns <= board.rules().turns() && !corners.isEmpty(); turns++) {
      List<Position> reached = new ArrayList<>();
      for (Position corner : corners) {
        for (int[] heading : HEADINGS) {
          paths.drawLine(corner, heading, turns, reached);
        }
      }
      corners = new ArrayList<>();
      for (Position cell : reached) {
        if (board.hasTile(cell)) {
          routes.put(cell, paths.best[cell.row() + 1][cell.col() + 1]);
        } else if (!Cells.blocksPaths(Cells.at(board, cell))) {
          corners.add(cell);
        }
      }
    }
    return routes;
  }

  /** A line runs on over cells that were reached before, since it may end somewhere new. */
  private void drawLine(Position corner, int[] heading, int turns, List<Position> reached) {
    int row = corner.row();
    int col = corner.col();
    int length = best[row + 1][col + 1].length();
    do {
      row += heading[0];
      col += heading[1];
      length++;
      if (!isInPlay(board, row, col)) {
        return;
      }
      Route known = best[row + 1][col + 1];
      if (known == null) {
        reached.add(Position.of(row, col));
      }
      if (known == null || (known.turns() == turns && length < known.length())) {
        best[row + 1][col + 1] = Route.of(turns, length);
      }
    } while (!Cells.blocksPaths(Cells.at(board, Position.of(row, col))));
  }

  /** Whether every cell of the path but its two ends lets it through and is in play. */
  static boolean isClear(Board board, LinkPath path) {
    List<Position> cells = new ArrayList<>();
    Position at = path.points().get(0);
    for (Position point : path.points()) {
      while (!at.equals(point)) {
        at =
            Position.of(
                at.row() + Integer.signum(point.row() - at.row()),
                at.col() + Integer.signum(point.col() - at.col()));
        if (!isInPlay(board, at.row(), at.col())) {
          return false;
        }
        cells.add(at);
      }
    }
    return cells.subList(0, cells.size() - 1).stream()
        .noneMatch(cell -> Cells.blocksPaths(Cells.at(board, cell)));
  }

  private static boolean isInPlay(Board board, int row, int col) {
    int ring = board.rules().border() == Border.OPEN ? 1 : 0;
    return row >= -ring && col >= -ring && row < board.rows() + ring && col < board.cols() + ring;
  }
}
