package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.BoardAccess;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.canonical.Row;
import dev.lianliankan.text.internal.canonical.TokenGrid;
import java.util.List;

/** Makes the board of a typed grid. */
final class BoardAssembly {
  private BoardAssembly() {}

  /** Reports each row that is not as wide as most are. */
  static void checkWidths(TokenGrid grid, Problems problems) {
    if (TokenGrid.areOfOneWidth(grid.rows)) {
      return;
    }
    int[] rowsOfWidth = new int[Board.MAX_SIDE + 1];
    for (Row row : grid.rows) {
      rowsOfWidth[row.cells.length]++;
    }
    Row usual = grid.rows.get(0);
    for (Row row : grid.rows) {
      usual = rowsOfWidth[row.cells.length] > rowsOfWidth[usual.cells.length] ? row : usual;
    }
    for (Row row : grid.rows) {
      if (row.cells.length != usual.cells.length) {
        problems.add(
            row.line,
            ("This row has " + cells(row) + ", but the row on line " + usual.line)
                + (" has " + cells(usual) + "."),
            "Make the rows equally long, with . for an empty cell" + hint(grid, row) + ".");
      }
    }
  }

  private static String cells(Row row) {
    return row.cells.length + (row.cells.length == 1 ? " cell" : " cells");
  }

  private static String hint(TokenGrid grid, Row row) {
    if (row.line == grid.rows.get(0).line) {
      return "; or, if this is not a row, start it with //";
    }
    return switch (grid.separator) {
      case NONE -> "; in a board of one column, put words in quotes";
      case SPACES -> " and quotes round a face that has a space";
      default -> "";
    };
  }

  /** The rows must be of one width. */
  static Board assemble(List<Row> rows, CellDecoder decoder, Rules rules) {
    Grid grid = new Grid(rows.size(), rows.get(0).cells.length);
    for (int row = 0; row < rows.size(); row++) {
      fill(grid, row, rows.get(row).cells, decoder.codes());
    }
    return BoardAccess.get().board(grid, new Palette(decoder.faces(), rules.matching()), rules);
  }

  private static void fill(Grid grid, int row, int[] tokens, int[] codes) {
    for (int col = 0; col < tokens.length; col++) {
      grid.put(row, col, codes[tokens[col]]);
    }
  }
}
