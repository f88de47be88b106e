package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a board is an array pasted from code. Its first line with brackets starts one,
 * unless that line or a later one has a cell outside all brackets, as in {@code [æ],apple}.
 */
final class ArrayDetector {
  private static final CharMatcher OPENERS = CharMatcher.anyOf("[{(");
  private static final CharMatcher CLOSERS = CharMatcher.anyOf("]})");

  /** Parentheses are common in faces, so they start an array only in calls and some tuples. */
  private static final CharMatcher SURE_OPENERS = CharMatcher.anyOf("[{");

  /** So much text shows the form. A whole array may stand on one line. */
  private static final int SAMPLE_CHARACTERS = 1 << 15;

  /** A title, comments and a declaration may stand above an array. */
  private static final int MAX_LINES_ABOVE = 4;

  /** The separators by which the array's lines so far could be the rows of a spreadsheet. */
  private final List<Separator> possible = new ArrayList<>(Separator.DELIMITERS);

  private boolean hasMetBrackets;
  private boolean isArray;
  private String above = "";
  private @Nullable Line title;
  private int characters;

  /** Whether the lines from the last one on are an array, as far as they show. */
  boolean isArray() {
    return isArray;
  }

  /** Whether no later line can change that. */
  boolean isSurelyArray() {
    return isArray && (possible.isEmpty() || characters > SAMPLE_CHARACTERS);
  }

  /** The one line above the array that is not code. */
  @Nullable Line title() {
    return title;
  }

  /**
   * Takes each line that is not blank, a comment or a header.
   *
   * @param earlier the lines before it, or null if they are known to be rows
   */
  void accept(String line, @Nullable List<Line> earlier, boolean mayHaveTitle) {
    String start = line.substring(0, Math.min(line.length(), 2 * SAMPLE_CHARACTERS));
    if (!hasMetBrackets
        && earlier != null
        && earlier.size() <= MAX_LINES_ABOVE
        && startsArray(start)) {
      hasMetBrackets = true;
      List<Line> titles = new ArrayList<>(earlier);
      titles.removeIf(each -> isCode(Chars.strip(each.text())));
      title = titles.size() == 1 ? titles.get(0) : null;
      isArray = title == null ? titles.isEmpty() : mayHaveTitle && Chars.hasWord(title.text());
      above = earlier.isEmpty() ? "" : earlier.get(earlier.size() - 1).text();
    }
    if (isArray && !isSurelyArray()) {
      characters += start.length() + 1;
      possible.removeIf(separator -> !isRow(start, separator));
      isArray = !Iterables.any(possible, separator -> showsSpreadsheet(start, separator));
    }
  }

  private static boolean startsArray(String line) {
    if (OPENERS.matchesNoneOf(line)) {
      return false;
    }
    String text = Chars.strip(Quoting.maskQuoted(line));
    boolean commas = Separator.COMMAS.countIn(text) > 0;
    int bracket = SURE_OPENERS.indexIn(text);
    if (bracket < 0) {
      return text.equals("(")
          || text.endsWith("= (")
          || text.endsWith("Of(")
          || isFlatTuple(text)
          || (commas && (text.startsWith("((") || text.contains("= ((") || text.contains("Of(")));
    }
    return assignsBrackets(text)
        || (bracket == 0 && (commas || !isBracketedWords(line)))
        || (text.endsWith("[") || text.endsWith("{"))
        || (commas && (text.contains("[[") || text.contains("{{")));
  }

  private static boolean assignsBrackets(String line) {
    int sign = line.indexOf('=');
    return sign > 0 && SURE_OPENERS.indexIn(line, sign) > 0;
  }

  /** As in "cells = (1, 0,". */
  private static boolean isFlatTuple(String text) {
    return text.indexOf('(') == text.lastIndexOf('(')
        && text.matches("(\\w++ *+= *+)?\\( *+(-?[0-9]++|'[^']*+') *+,[^)]*+(\\);?)?");
  }

  /** As in "[a] b [a]". */
  private static boolean isBracketedWords(String line) {
    List<String> words = cellsOf(line, Separator.SPACES);
    CharMatcher closers = CharMatcher.anyOf("]}");
    return words.size() > 1
        && Iterables.all(words, word -> SURE_OPENERS.countIn(word) == closers.countIn(word));
  }

  private static boolean isCode(String text) {
    return text.isEmpty()
        || text.endsWith("=")
        || text.startsWith("/*")
        || (text.startsWith("#") && Chars.hasWord(text));
  }

  private static boolean isRow(String line, Separator separator) {
    List<String> cells = cellsOf(line, separator);
    // Code has tabs and semicolons between its statements, but no commas.
    return cells.size() > 1
        && (separator == Separator.COMMAS || !assignsBrackets(line))
        && Iterables.all(cells, cell -> OPENERS.countIn(cell) <= CLOSERS.countIn(cell));
  }

  private boolean showsSpreadsheet(String line, Separator separator) {
    List<String> cells = cellsOf(line, separator);
    List<String> cellsAbove = cellsOf(above, separator);
    // The line above may be a row like this one, or a title over "{1}," and the like.
    boolean rowAbove =
        cellsAbove.size() == cells.size()
            && (OPENERS.matchesAnyOf(above) || Iterables.all(cells, OPENERS::matchesAnyOf));
    return hasOutsideCell(cells, separator) || (rowAbove && hasOutsideCell(cellsAbove, separator));
  }

  private static boolean hasOutsideCell(List<String> cells, Separator separator) {
    for (String cell : cells) {
      if (cell.startsWith("//")
          || cell.startsWith("/*")
          || (cell.startsWith("#") && cell.length() > 1)) {
        return false;
      }
      boolean plain = OPENERS.matchesNoneOf(cell);
      boolean enclosed =
          OPENERS.indexIn(cell) == 0 && CLOSERS.lastIndexIn(cell) == cell.length() - 1;
      if (!cell.isEmpty() && (separator == Separator.COMMAS ? !enclosed : plain)) {
        return true;
      }
    }
    return false;
  }

  /** The cells with letters in place of their quoted texts. */
  private static List<String> cellsOf(String line, Separator separator) {
    return separator.split(Quoting.maskQuoted(line).replace('"', 'q'));
  }
}
