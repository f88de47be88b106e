package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.WordList;
import java.util.List;
import java.util.Set;

/**
 * A line of a word list, cut into cells.
 *
 * @param cells the first few cells that are not blank
 * @param words those of the columns that were asked for, or else all of them
 */
record WordRow(int line, List<String> cells, List<String> words) {
  private static final Set<String> HEADING_WORDS =
      ImmutableSet.of(
          "unit", "lesson", "chapter", "module", "section", "part", "list", "level", "week", "day");

  /** Whether a line that was cut at spaces begins like "Unit 2". */
  boolean isHeading() {
    return cells.size() > 1
        && HEADING_WORDS.contains(Ascii.toLowerCase(cells.get(0)))
        && Chars.isWholeNumber(CharMatcher.anyOf(".:").trimTrailingFrom(cells.get(1)));
  }

  boolean isUnpaired() {
    return words.size() < 2;
  }

  /** Whether it underlines the columns of a table, as in "---- ----". */
  boolean isUnderline() {
    return cells.size() > 1
        && Iterables.all(
            cells, cell -> cell.length() > 2 && CharMatcher.anyOf("-=").matchesAllOf(cell));
  }

  /** The number in one of three columns, or -1. */
  long number(int column) {
    String cell = words.size() == 3 ? words.get(column) : "";
    String digits = cell.endsWith(".") ? cell.substring(0, cell.length() - 1) : cell;
    return digits.length() < 10 && Chars.isDigits(digits) ? Long.parseLong(digits) : -1;
  }

  WordRow withWords(List<String> fewer) {
    return new WordRow(line, cells, fewer);
  }

  /** A word that cannot be a face is a format exception with no line. */
  WordList.Line toPair() {
    return WordList.Line.of(FaceText.read(words.get(0)), FaceText.read(words.get(1)));
  }

  /** The row for a message. */
  String shown() {
    return Quoting.show(words.size() == 1 ? words.get(0) : String.join(", ", cells));
  }
}
