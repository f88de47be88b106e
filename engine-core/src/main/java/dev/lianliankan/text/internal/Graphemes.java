package dev.lianliankan.text.internal;

import static dev.lianliankan.text.internal.GraphemeClass.CONTROL;
import static dev.lianliankan.text.internal.GraphemeClass.EMOJI;
import static dev.lianliankan.text.internal.GraphemeClass.LEADING_JAMO;
import static dev.lianliankan.text.internal.GraphemeClass.PREPEND;
import static dev.lianliankan.text.internal.GraphemeClass.REGIONAL_INDICATOR;
import static dev.lianliankan.text.internal.GraphemeClass.SYLLABLE;
import static dev.lianliankan.text.internal.GraphemeClass.TRAILING_JAMO;
import static dev.lianliankan.text.internal.GraphemeClass.VOWEL_JAMO;
import static dev.lianliankan.text.internal.GraphemeClass.ZERO_WIDTH_JOINER;

import dev.lianliankan.text.internal.Separator.CellSink;

/**
 * Cuts text into characters as a person sees them: a flag or an accented letter is one. The cuts
 * are the same on every platform; see {@link GraphemeClass}.
 */
public final class Graphemes {
  private static final int FIRST_SYLLABLE = 0xac00;
  private static final int SYLLABLE_ENDINGS = 28;

  private Graphemes() {}

  public static void split(String text, CellSink sink) {
    for (int start = 0, end; start < text.length(); start = end) {
      end = endOf(text, start);
      sink.cell(text.substring(start, end), false);
    }
  }

  public static boolean isOne(String text) {
    return !text.isEmpty() && endOf(text, 0) == text.length();
  }

  private static int endOf(String text, int start) {
    int last = text.codePointAt(start);
    GraphemeClass first = GraphemeClass.of(last);
    int at = start + Character.charCount(last);
    if (first == CONTROL) {
      return last == '\r' && text.startsWith("\n", at) ? at + 1 : at;
    }
    int flagHalves = 0;
    GraphemeClass before = first;
    while (at < text.length()) {
      int point = text.codePointAt(at);
      GraphemeClass next = GraphemeClass.of(point);
      flagHalves += before == REGIONAL_INDICATOR ? 1 : 0;
      boolean joins =
          switch (next) {
            case MARK, ZERO_WIDTH_JOINER -> true;
            case EMOJI -> first == EMOJI && before == ZERO_WIDTH_JOINER;
            case REGIONAL_INDICATOR -> before == REGIONAL_INDICATOR && flagHalves == 1;
            case LEADING_JAMO, SYLLABLE -> before == LEADING_JAMO;
            case VOWEL_JAMO ->
                before == LEADING_JAMO
                    || before == VOWEL_JAMO
                    || (before == SYLLABLE && (last - FIRST_SYLLABLE) % SYLLABLE_ENDINGS == 0);
            case TRAILING_JAMO ->
                before == VOWEL_JAMO || before == TRAILING_JAMO || before == SYLLABLE;
            case CONTROL, OTHER, PREPEND -> false;
          };
      if (!joins && (before != PREPEND || next == CONTROL)) {
        break;
      }
      at += Character.charCount(point);
      last = point;
      before = next;
    }
    return at;
  }
}
