package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows of a table as GitHub's Markdown has them: a header, a row of dashes, and the rest. */
final class MarkdownTable {
  /**
   * An escaped character; code; bold or italic text, or a link, whose text is kept; a picture; or
   * stars and underscores that mark nothing, as in 2*3*4.
   */
  private static final Pattern INLINE =
      Pattern.compile(
          "\\\\([!-/:-@\\[-`{-~])"
              + "|`([^`]++)`"
              + "|(\\*{1,3}+|_{1,3}+)([^\\s*_]++(?:\\s++[^\\s*_]++)*+)\\3(?![0-9A-Za-z])"
              + "|!?\\[([^\\[\\]]++)\\]\\([^()\\s./#]*+[./#][^()\\s]*+\\)"
              + "|[0-9A-Za-z]?[*_]++");

  /** Stands for an escaped bar while a line is cut. No line holds it. */
  private static final String ESCAPED_BAR = "\0";

  private MarkdownTable() {}

  /** Whether it is the row under the header, such as {@code | --- | :-: |}. */
  static boolean isDelimiterRow(String line) {
    return line.indexOf('|') >= 0
        && CharMatcher.anyOf("|-: \t").matchesAllOf(line)
        && Iterables.all(cellsOf(line), cell -> cell.matches(":?-++:?"));
  }

  /** Hands over what each cell shows. A line with no bar, such as a heading, is one cell. */
  static void split(String line, Separator.CellSink sink) {
    for (String cell : cellsOf(line)) {
      String html = Chars.replace(INLINE, cell.replace(ESCAPED_BAR, "|"), MarkdownTable::htmlOf);
      sink.cell(Html.text(html), false);
    }
  }

  private static Iterable<String> cellsOf(String line) {
    String text = Chars.strip(line).replace("\\|", ESCAPED_BAR);
    text = text.startsWith("|") ? text.substring(1) : text;
    text = text.endsWith("|") ? text.substring(0, text.length() - 1) : text;
    return Splitter.on('|').trimResults().split(text);
  }

  private static String htmlOf(Matcher inline) {
    String literal = inline.group(1) == null ? inline.group(2) : inline.group(1);
    if (literal != null) {
      return literal.replace("&", "&amp;").replace("<", "&lt;");
    }
    String shown = inline.group(4) == null ? inline.group(5) : inline.group(4);
    if (shown == null) {
      return inline.group();
    }
    return inline.group().startsWith("!")
        ? ""
        : Chars.replace(INLINE, shown, MarkdownTable::htmlOf);
  }
}
