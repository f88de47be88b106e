package dev.lianliankan.text.internal;

import dev.lianliankan.core.Face;

/** A face as one word of text. */
final class Faces {
  private Faces() {}

  /** Throws a format exception with no line if the text cannot be a face. */
  static Face read(String text) {
    try {
      return Face.of(text);
    } catch (IllegalArgumentException e) {
      throw Problems.refusal(
          Quoting.show(text) + " cannot be a face.", "A face is one or more whole characters.");
    }
  }

  /** The word for a face, in quotes if it could read as anything else. A 0 is left plain. */
  static String write(String text) {
    return isReserved(text) ? Quoting.quote(text) : Quoting.word(text);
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
