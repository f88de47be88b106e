package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.text.internal.SeparatorDetector.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds what separates the cells of a grid. Its first line may be a title, so has no say. */
final class GridSeparators {
  private static final CharMatcher NOT_PLAIN =
      Chars.SEPARATORS.and(CharMatcher.isNot(' ')).or(CharMatcher.is('"'));

  private GridSeparators() {}

  /** The lines have their quoted texts masked. Any blank ones are lines of tabs. */
  static Separator detect(List<String> lines, BoardHeaders headers) {
    if (isPlainlySpaced(lines.get(lines.size() - 1))) {
      return Separator.SPACES;
    }
    List<String> texts = new ArrayList<>(lines);
    texts.removeIf(Chars::isBlank);
    if (texts.isEmpty()) {
      return Separator.TABS;
    }
    // A line of tabs is a row only where tabs separate.
    Trial tabs = tryOut(Separator.TABS, lines);
    List<Trial> exported =
        List.of(tabs, tryOut(Separator.COMMAS, texts), tryOut(Separator.SEMICOLONS, texts));
    Separator found =
        SeparatorDetector.choose(
            exported.subList(tabsSeparate(tabs, lines, texts) ? 0 : 1, exported.size()),
            List.of(tryOut(Separator.SPACES, Lists.transform(texts, Chars::strip))),
            1,
            Comparator.comparing(trial -> trial.uneven() > 0));
    if (found != null) {
      return found;
    }
    // A quoted title may stand over compact rows, but then they are wider than one cell.
    List<String> rows = withoutFirst(texts);
    boolean oneColumn =
        headers.pieces
            || Iterables.any(rows, row -> isOneCell(row, headers))
            || (isOneCell(texts.get(0), headers) && areSingleCharacters(rows));
    return oneColumn ? Separator.SPACES : Separator.NONE;
  }

  /** One row with spaces and no delimiter settles it, which spares most files the trials. */
  private static boolean isPlainlySpaced(String line) {
    return Chars.strip(line).indexOf(' ') > 0 && NOT_PLAIN.matchesNoneOf(line);
  }

  private static Trial tryOut(Separator separator, List<String> lines) {
    List<String> rows = withoutFirst(lines);
    return Trial.of(separator, Lists.transform(rows, row -> separator.countIn(row) + 1), 0);
  }

  /** Tabs may also merely indent rows, trail them, or follow their commas. */
  private static boolean tabsSeparate(Trial tabs, List<String> lines, List<String> texts) {
    if (!tabs.cuts(1)) {
      return false;
    }
    if (Iterables.any(texts, GridSeparators::hasTabBetweenCells)) {
      return true;
    }
    int indent = Chars.skipSpaces(lines.get(0), 0);
    boolean indentedAlike = Iterables.all(lines, line -> Chars.skipSpaces(line, 0) == indent);
    return tabs.uneven() == 0
        && texts.get(texts.size() - 1).indexOf('\t') >= 0
        && (!indentedAlike || areSingleCharacters(texts));
  }

  private static boolean hasTabBetweenCells(String line) {
    String text = Chars.strip(line);
    for (int at = text.indexOf('\t'); at > 0; at = text.indexOf('\t', at + 1)) {
      if (!Chars.isSeparator(text.charAt(at - 1)) || text.charAt(at - 1) == ' ') {
        return true;
      }
    }
    return false;
  }

  private static boolean areSingleCharacters(List<String> rows) {
    return Iterables.all(rows, row -> Graphemes.count(Chars.strip(row)) == 1);
  }

  /** Whether a row of several characters and no separator is still meant as one cell. */
  private static boolean isOneCell(String masked, BoardHeaders headers) {
    String text = Chars.strip(masked);
    return (text.length() > 1 && CharMatcher.is('"').matchesAllOf(text))
        || text.equals("-1")
        || headers.mentions(text);
  }

  private static List<String> withoutFirst(List<String> lines) {
    return lines.size() > 1 ? lines.subList(1, lines.size()) : lines;
  }
}
