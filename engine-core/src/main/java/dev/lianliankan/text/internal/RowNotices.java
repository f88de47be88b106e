package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import java.util.List;

/** Tells of what was read as cells, but may only be left over from a spreadsheet or a table. */
final class RowNotices {
  private boolean hasPlainSeparator;

  /** The first line with a full-width separator, or 0. */
  private int fullWidthLine;

  /** The line of a Markdown table's dashes, or 0. */
  private int dashesLine;

  /** Takes each line that is a row. */
  void inspect(Line line, Separator separator) {
    String text = line.text();
    if (text.contains("---") && MarkdownTable.isDelimiterRow(text)) {
      dashesLine = line.number();
    }
    String fullWidth = separator.fullWidth();
    if (fullWidth != null) {
      String masked = Quoting.maskQuoted(text);
      hasPlainSeparator |= masked.contains(separator.text());
      fullWidthLine =
          fullWidthLine == 0 && masked.contains(fullWidth) ? line.number() : fullWidthLine;
    }
  }

  void addTo(Problems problems, TokenGrid grid, boolean titled, boolean separatorGiven) {
    List<Row> rows = grid.rows();
    if (rows.isEmpty()) {
      return;
    }
    Row top = rows.get(0);
    Row bottom = rows.get(rows.size() - 1);
    if (titled && top.isBlank()) {
      problems.notice(top.line(), TextNotice.BLANK_ROW);
    }
    if (Iterables.all(rows, row -> row.width() > 1 && row.cells().get(row.width() - 1).isBlank())) {
      problems.notice(top.line(), TextNotice.BLANK_LAST_COLUMN);
    }
    if (bottom.isBlank()) {
      problems.notice(bottom.line(), TextNotice.BLANK_LAST_ROW);
    }
    String sign = Quoting.show(grid.separator().text());
    String fullWidth = grid.separator().fullWidth();
    if (fullWidth != null && fullWidthLine > 0 && hasPlainSeparator) {
      problems.notice(fullWidthLine, TextNotice.MIXED_SEPARATORS, sign, Quoting.show(fullWidth));
    }
    if (separatorGiven && top.width() == 1) {
      problems.notice(top.line(), TextNotice.UNUSED_SEPARATOR, sign);
    }
    if (dashesLine > 0) {
      problems.notice(dashesLine, TextNotice.TABLE_AS_CELLS);
    }
  }
}
