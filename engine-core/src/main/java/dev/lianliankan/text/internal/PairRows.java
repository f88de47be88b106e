package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.text.ReadOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Tells the pairs of a word list from its titles, headings, line numbers and header row. */
final class PairRows {
  private static final int MAX_TITLE_LINES = 3;

  /** Whether the lines were cut at spaces, so that a title falls into several words. */
  private final boolean spaced;

  /** The header rows that have dashes under them, as in Markdown, and so need no guess. */
  private final List<WordRow> tableHeaders;

  private final Problems problems;

  /** The rows that have not been left out yet. */
  private final List<WordRow> rows;

  PairRows(List<WordRow> rows, List<WordRow> tableHeaders, boolean spaced, Problems problems) {
    this.rows = rows;
    this.tableHeaders = tableHeaders;
    this.spaced = spaced;
    this.problems = problems;
  }

  /** The rows that are pairs. Each other row gives a notice or a problem. */
  List<WordRow> find(ReadOptions options) {
    if (!options.columns().isEmpty()
        && !rows.isEmpty()
        && Iterables.all(rows, WordRow::isUnpaired)) {
      throw TextProblem.MISSING_COLUMN.refusal(Collections.max(options.columns()));
    }
    if (spaced) {
      joinHeadings();
    }
    dropTitle();
    dropUnpaired(options.skipUnpaired());
    for (WordRow row : Iterables.filter(tableHeaders, each -> !each.cells().isEmpty())) {
      problems.notice(row.line(), TextNotice.HEADER_ROW, row.shown());
    }
    dropNumbers(0);
    dropNumbers(2);
    if (tableHeaders.isEmpty()) {
      dropHeaderRow();
    }
    for (WordRow row : remove(row -> row.words().size() > 2)) {
      problems.add(row.line(), TextProblem.EXTRA_COLUMN, Quoting.show(row.words().get(2)));
    }
    return rows;
  }

  /** Cut at its space, "Unit 2" looks like a pair. It is one only where numbers are partners. */
  private void joinHeadings() {
    List<WordRow> others = new ArrayList<>(rows);
    others.removeIf(WordRow::isHeading);
    if (!others.isEmpty()
        && !Iterables.any(
            others, row -> row.words().size() == 2 && Chars.isWholeNumber(row.words().get(1)))) {
      rows.replaceAll(
          row -> row.isHeading() ? row.withWords(List.of(String.join(" ", row.cells()))) : row);
    }
  }

  private void dropTitle() {
    int count = Iterables.indexOf(rows, row -> !mayBeTitle(row));
    for (int i = 0; i < count && count <= MAX_TITLE_LINES; i++) {
      dropFirst(TextNotice.LIST_TITLE);
    }
  }

  private boolean mayBeTitle(WordRow row) {
    if (!tableHeaders.isEmpty() && row.line() > tableHeaders.get(0).line()) {
      return false;
    }
    return row.isUnpaired() || (spaced && row.words().size() > 2 && row.number(0) < 0);
  }

  private void dropUnpaired(boolean allowed) {
    List<WordRow> unpaired = remove(WordRow::isUnpaired);
    if (!allowed) {
      unpaired.forEach(row -> problems.add(row.line(), TextProblem.UNPAIRED_WORD, row.shown()));
    } else if (!unpaired.isEmpty()) {
      WordRow first = unpaired.get(0);
      problems.notice(first.line(), TextNotice.SKIPPED_UNPAIRED, unpaired.size(), first.shown());
    }
  }

  /** Drops the first or the last of three columns if it only counts, under any label. */
  private void dropNumbers(int column) {
    boolean labelled = tableHeaders.isEmpty() && rows.size() > 1 && rows.get(0).number(column) < 0;
    if (countsUpwards(rows.subList(labelled ? 1 : 0, rows.size()), column)) {
      if (labelled) {
        dropFirst(TextNotice.HEADER_ROW);
      }
      problems.notice(rows.get(0).line(), TextNotice.NUMBER_COLUMN, column + 1);
      int left = column == 0 ? 1 : 0;
      rows.replaceAll(row -> row.withWords(row.words().subList(left, left + 2)));
    }
  }

  /** It may start again at 1, as under a heading. A last column must not skip, as answers would. */
  private static boolean countsUpwards(List<WordRow> rows, int column) {
    long last = column == 0 ? -1 : 0;
    for (WordRow row : rows) {
      long number = row.number(column);
      boolean rises = column == 0 ? number > last : number == last + 1;
      if (!rises && !(number == 1 && last > 1)) {
        return false;
      }
      last = number;
    }
    return rows.size() > (column == 0 ? 0 : 1);
  }

  /** A title that has the separator in it looks like a pair, but stands above the header row. */
  private void dropHeaderRow() {
    if (isHeader(0, 1)) {
      dropFirst(TextNotice.HEADER_ROW);
    } else if (isHeader(0, 2) && isHeader(1, 2)) {
      dropFirst(TextNotice.LIST_TITLE);
      dropFirst(TextNotice.HEADER_ROW);
    }
  }

  private boolean isHeader(int index, int firstPair) {
    return firstPair <= rows.size()
        && HeaderRow.isOne(rows.get(index), rows.subList(firstPair, rows.size()));
  }

  private void dropFirst(TextNotice role) {
    WordRow row = rows.remove(0);
    problems.notice(row.line(), role, row.shown());
  }

  private List<WordRow> remove(Predicate<WordRow> unwanted) {
    List<WordRow> removed = Lists.newArrayList(Iterables.filter(rows, unwanted::test));
    rows.removeIf(unwanted);
    return removed;
  }
}
