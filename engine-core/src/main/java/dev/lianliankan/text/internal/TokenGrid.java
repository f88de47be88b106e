package dev.lianliankan.text.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of a board, which may be ragged, and what separated their cells. */
record TokenGrid(List<Row> rows, Separator separator) {
  TokenGrid {
    if (rows.size() > Board.MAX_SIDE) {
      throw Limits.tooManyRows(rows.get(Board.MAX_SIDE).line());
    }
  }

  /** Reports each row that is not as wide as most are. */
  void checkWidths(Problems problems) {
    rows.forEach(Row::checkWidth);
    Map<Integer, Integer> counts = new HashMap<>();
    rows.forEach(row -> counts.merge(row.width(), 1, Integer::sum));
    Row usual = Collections.max(rows, Comparator.comparing(row -> counts.get(row.width())));
    TextProblem uneven =
        separator == Separator.NONE ? TextProblem.UNEVEN_COMPACT_ROW : TextProblem.UNEVEN_ROW;
    for (Row row : rows) {
      if (row.width() == 1 && usual.width() != 1) {
        problems.add(row.line(), TextProblem.SINGLE_CELL_ROW, usual.line(), usual.width());
      } else if (row.width() != usual.width()) {
        problems.add(row.line(), uneven, row.width(), usual.line(), usual.width());
      }
    }
  }

  /** Gives each different token the line where it first comes, and returns them in that order. */
  List<Token> locateTokens() {
    List<Token> tokens = new ArrayList<>();
    for (Row row : rows) {
      for (Token token : row.cells()) {
        if (token.line == 0) {
          token.line = row.line();
          tokens.add(token);
        }
      }
    }
    return tokens;
  }

  /** The tokens must have their codes in this palette, and the rows must be of one width. */
  Board toBoard(Palette palette, Rules rules) {
    Grid grid = new Grid(rows.size(), rows.get(0).width());
    for (int row = 0; row < grid.rows(); row++) {
      List<Token> cells = rows.get(row).cells();
      for (int col = 0; col < grid.cols(); col++) {
        grid.put(row, col, cells.get(col).code);
      }
    }
    grid.countBuried(palette);
    return Storage.board(grid, palette, rules);
  }
}
