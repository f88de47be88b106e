package dev.lianliankan.text.internal.words;

import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.Separator;
import dev.lianliankan.text.internal.Separator.CellSink;
import dev.lianliankan.text.internal.TextProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands between the two words of a line, in order of preference. */
enum WordSeparator {
  TABS(Separator.TABS, ""),
  SEMICOLONS(Separator.SEMICOLONS, ""),
  COMMAS(Separator.COMMAS, ""),
  /** For lists in which a full-width comma is part of a translation. */
  PLAIN_COMMAS(null, ","),
  BAR(null, "\\|"),
  EQUALS(null, "[=＝]"),
  DASH(null, " [-–—] "),
  COLON(null, ": |："),
  WIDE_GAP(null, "  |\u3000"),
  SPACES(Separator.SPACES, "");

  private static final char NO_BREAK_SPACE = 0xa0;
  private static final int SAMPLE_LINES = 200;
  private static final int MOST_WORDS = 4;

  private final @Nullable Separator separator;
  private final Pattern pattern;

  WordSeparator(@Nullable Separator separator, String pattern) {
    this.separator = separator;
    this.pattern = Pattern.compile(pattern);
  }

  /** The first that cuts most lines, and of the spreadsheets' own the one that makes most pairs. */
  static WordSeparator of(List<String> lines) {
    List<String> sample = lines.subList(0, Math.min(lines.size(), SAMPLE_LINES));
    WordSeparator best = null;
    int mostPairs = -1;
    WordSeparator fallback = COMMAS;
    int mostCut = 0;
    for (WordSeparator candidate : values()) {
      if (best != null && candidate.compareTo(PLAIN_COMMAS) > 0) {
        break;
      }
      int cut = 0;
      int pairs = 0;
      for (String line : sample) {
        int count = candidate.countWords(line);
        cut += count > 1 ? 1 : 0;
        pairs += count == 2 ? 1 : 0;
      }
      if (cut * 2 >= sample.size() && cut > 0 && pairs > mostPairs) {
        best = candidate;
        mostPairs = pairs;
      }
      if (cut > mostCut) {
        fallback = candidate;
        mostCut = cut;
      }
    }
    return best == null ? fallback : best;
  }

  private int countWords(String line) {
    try {
      return split(line).size();
    } catch (FormatException e) {
      return 0;
    }
  }

  /** The first few cells that are not blank. A fault is a format exception with no line. */
  List<String> split(String line) {
    List<String> words = new ArrayList<>();
    CellSink sink =
        (text, quoted) -> {
          String word = Chars.strip(text).replace(NO_BREAK_SPACE, ' ');
          if (!word.isEmpty() && words.size() < MOST_WORDS) {
            words.add(word);
          }
        };
    if (separator != null) {
      separator.split(line, sink);
    } else {
      splitOutsideQuotes(line, sink);
    }
    return words;
  }

  private void splitOutsideQuotes(String line, CellSink sink) {
    Matcher gap = pattern.matcher(line);
    int at = 0;
    while (at < line.length()) {
      int start = Chars.skipSpaces(line, at);
      int from = line.startsWith("\"", start) ? Quoting.read(line, start, null) : start;
      if (from < 0) {
        throw TextProblem.UNCLOSED_QUOTE.refusal();
      }
      boolean found = gap.find(from);
      String cell = line.substring(start, found ? gap.start() : line.length());
      sink.cell(Quoting.unquote(Chars.strip(cell)), false);
      at = found ? gap.end() : line.length();
    }
  }
}
