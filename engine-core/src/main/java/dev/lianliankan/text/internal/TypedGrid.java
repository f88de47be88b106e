package dev.lianliankan.text.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a board before it is known what their cells mean. They may be ragged. */
final class TypedGrid {
  final Tokens tokens;
  final List<Row> rows;
  final Separator separator;

  /** The title that stood above the rows. */
  final @Nullable String title;

  TypedGrid(Tokens tokens, List<Row> rows, Separator separator, @Nullable String title) {
    this.tokens = tokens;
    this.rows = rows;
    this.separator = separator;
    this.title = title;
  }

  /** For each token the first line that has it, or 0 if none has. */
  static int[] firstLines(Tokens tokens, List<Row> rows) {
    int[] lines = new int[tokens.size()];
    for (int i = rows.size() - 1; i >= 0; i--) {
      mark(rows.get(i), lines);
    }
    return lines;
  }

  private static void mark(Row row, int[] lines) {
    for (int token : row.cells) {
      lines[token] = row.line;
    }
  }

  static boolean areOfOneWidth(List<Row> rows) {
    for (Row row : rows) {
      if (row.cells.length != rows.get(0).cells.length) {
        return false;
      }
    }
    return true;
  }
}
