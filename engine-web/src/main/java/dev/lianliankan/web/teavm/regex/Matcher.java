package dev.lianliankan.web.teavm.regex;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Stands in for {@link java.util.regex.Matcher}. */
public final class Matcher {
  private final JSObject pattern;
  private final String text;
  private @Nullable JSObject match;
  private int searchFrom;

  Matcher(JSObject pattern, String text) {
    this.pattern = pattern;
    this.text = text;
  }

  public boolean matches() {
    match = RegExps.matchWhole(pattern, text);
    return match != null;
  }

  public boolean find() {
    match = RegExps.search(pattern, text, searchFrom);
    if (match != null) {
      searchFrom = Math.max(end(), start() + 1);
    }
    return match != null;
  }

  public int start() {
    return RegExps.startOf(requireNonNull(match));
  }

  public int end() {
    return start() + group().length();
  }

  public String group() {
    return requireNonNull(group(0));
  }

  public @Nullable String group(int number) {
    return RegExps.groupOf(requireNonNull(match), number);
  }
}
