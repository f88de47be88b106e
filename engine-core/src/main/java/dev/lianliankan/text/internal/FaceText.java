package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.internal.Normalization;

/** A face as one word of text. */
final class FaceText {
  private static final CharMatcher CONTROLS =
      CharMatcher.javaIsoControl().and(CharMatcher.isNot('\t'));
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("[]{}");

  private FaceText() {}

  /** Throws a format exception with no line if the text cannot be a face. */
  static Face read(String text) {
    if (hasTooManyMarks(text)) {
      throw TextProblem.TOO_MANY_ACCENTS.refusal(Limits.MARKS);
    }
    try {
      return Face.of(text);
    } catch (IllegalArgumentException e) {
      throw TextProblem.BAD_FACE.refusal(Quoting.show(text));
    }
  }

  /** The same for a cell. Without quotes, a control character in it is likely a mistake. */
  static Face read(String text, boolean quoted) {
    if (!quoted && CONTROLS.matchesAnyOf(text)) {
      throw TextProblem.CONTROL_CHARACTER.refusal(Quoting.show(text));
    }
    return read(text);
  }

  /**
   * The word for a face, in quotes if it could read as anything else. A 0 is left plain.
   *
   * @param pieces whether the marks of pieces count
   */
  static String write(String text, boolean pieces) {
    return isReserved(text) || (pieces && PieceText.hasMark(text))
        ? Quoting.quote(text)
        : Quoting.word(text);
  }

  static boolean hasTooManyMarks(String text) {
    return Normalization.hasMoreMarks(text, Limits.MARKS);
  }

  private static boolean isReserved(String text) {
    return BRACKETS.matchesAnyOf(text)
        || (text.length() == 1 && ".#-_=＝".contains(text))
        || Chars.isNegativeNumber(text)
        || Chars.isComment(text)
        || text.endsWith("(")
        // It could begin XML.
        || (text.startsWith("<") && text.length() > 2);
  }
}
