package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** TeaVM has no {@link java.text.Normalizer}, and finds this one by its name. */
public final class TNormalizer {
  /** As in the JDK. */
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private TNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return normalizeInJavaScript(text.toString(), form.name());
  }

  public static boolean isNormalized(CharSequence text, Form form) {
    return normalize(text, form).contentEquals(text);
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalizeInJavaScript(String text, String form);
}
