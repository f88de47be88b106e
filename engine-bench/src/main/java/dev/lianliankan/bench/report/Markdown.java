package dev.lianliankan.bench.report;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes tables, and keeps text from being read as markup. */
final class Markdown {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$!#@:]");

  private Markdown() {}

  static String text(String text) {
    return MARKUP.matcher(CharMatcher.javaIsoControl().replaceFrom(text, ' ')).replaceAll("\\\\$0");
  }

  /** Returns a table of plain text whose columns after the first {@code words} hold figures. */
  static String table(List<String> header, int words, List<List<String>> rows) {
    StringBuilder table = new StringBuilder(row(header));
    table
        .append("| --- ".repeat(words))
        .append("| ---: ".repeat(header.size() - words))
        .append("|\n");
    rows.forEach(cells -> table.append(row(cells)));
    return table.toString();
  }

  private static String row(List<String> cells) {
    return cells.stream().map(Markdown::text).collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
