package dev.lianliankan.text.internal.words;

import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.TextLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The cells of a line of a word list that are not blank. */
final class WordRow {
  final int line;
  final List<String> words;

  /** Whether it was cut at spaces, so that a title falls into several words. */
  private final boolean spaced;

  WordRow(int line, List<String> words, boolean spaced) {
    this.line = line;
    this.words = words;
    this.spaced = spaced;
  }

  boolean mayBeTitle() {
    return words.size() == 1 || (spaced && words.size() > 2 && number() < 0);
  }

  /** The number in the first of three columns, or -1. */
  long number() {
    String first = words.get(0);
    String digits = first.endsWith(".") ? first.substring(0, first.length() - 1) : first;
    boolean numbered = words.size() == 3 && digits.length() < 10 && Chars.isWholeNumber(digits);
    return numbered ? Math.max(Long.parseLong(digits), -1) : -1;
  }

  /** The rows that have any words. */
  static List<WordRow> readAll(TextLines source, Problems problems) throws IOException {
    List<String> lines = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    long characters = 0;
    for (String line = source.next(); line != null; line = source.next()) {
      if (Chars.isComment(line) || Chars.stripPadding(line).isEmpty()) {
        continue;
      }
      numbers.add(source.number());
      lines.add(source.record(line));
      characters += lines.get(lines.size() - 1).length();
      if (characters > Limits.TEXT) {
        throw Limits.tooMuchText(source.number());
      }
      if (lines.size() > Limits.WORD_LINES) {
        throw Problems.refusal(
            source.number(),
            "The word list has more than " + Limits.WORD_LINES + " lines.",
            "Split it into several.");
      }
    }
    WordSeparator separator = WordSeparator.of(lines);
    List<WordRow> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      try {
        List<String> words = separator.split(lines.get(i));
        if (!words.isEmpty()) {
          rows.add(new WordRow(numbers.get(i), words, separator == WordSeparator.SPACES));
        }
      } catch (FormatException e) {
        problems.add(numbers.get(i), e);
      }
    }
    return rows;
  }
}
