package dev.lianliankan.text.internal;

import dev.lianliankan.core.Face;
import java.text.Normalizer;

/** A face as one word of text. */
public final class FaceText {
  private FaceText() {}

  /** Throws a format exception with no line if the text cannot be a face. */
  public static Face read(String text) {
    if (hasTooManyMarks(text)) {
      throw Problems.refusal(
          "A face has more than " + Limits.MARKS + " accents on one letter.", "Remove some.");
    }
    try {
      return Face.of(text);
    } catch (IllegalArgumentException e) {
      throw Problems.refusal(
          Quoting.show(text) + " cannot be a face.", "A face is one or more whole characters.");
    }
  }

  /** The word for a face, in quotes if it could read as anything else. A 0 is left plain. */
  public static String write(String text) {
    return isReserved(text) ? Quoting.quote(text) : Quoting.word(text);
  }

  /** The text as a face would hold it, for comparing. */
  public static String normal(String text) {
    return hasTooManyMarks(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  public static boolean hasTooManyMarks(String text) {
    if (text.length() <= Limits.MARKS) {
      return false;
    }
    int run = 0;
    for (int i = 0; i < text.length() && run <= Limits.MARKS; i = text.offsetByCodePoints(i, 1)) {
      run = Chars.isMark(text.codePointAt(i)) ? run + 1 : 0;
    }
    return run > Limits.MARKS;
  }

  private static boolean isReserved(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ("[]{}".indexOf(text.charAt(i)) >= 0) {
        return true;
      }
    }
    return (text.length() == 1 && ".#-_=＝".contains(text))
        || text.equals("-1")
        || text.endsWith("(");
  }
}
