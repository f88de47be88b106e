package dev.lianliankan.web.teavm.regex;

import org.teavm.jso.JSObject;

/** Stands in for {@link java.util.regex.Pattern}. */
public final class Pattern {
  private final JSObject translated;

  private Pattern(String regex) {
    translated = RegExps.translate(regex);
  }

  public static Pattern compile(String regex) {
    return new Pattern(regex);
  }

  public static boolean matches(String regex, CharSequence text) {
    return compile(regex).matcher(text).matches();
  }

  public Matcher matcher(CharSequence text) {
    return new Matcher(translated, text.toString());
  }
}
