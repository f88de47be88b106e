package dev.lianliankan.text.internal;

import dev.lianliankan.text.internal.Separator.CellSink;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into characters as a person sees them: a flag or an accented letter is one. */
public final class Graphemes {
  // BreakIterator cuts emoji apart on JDK 17.
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  private Graphemes() {}

  public static void split(String text, CellSink sink) {
    Matcher matcher = GRAPHEME.matcher(text);
    while (matcher.find()) {
      sink.cell(matcher.group(), false);
    }
  }

  public static int count(String text) {
    int count = 0;
    for (Matcher matcher = GRAPHEME.matcher(text); matcher.find(); ) {
      count++;
    }
    return count;
  }
}
