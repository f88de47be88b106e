package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import dev.lianliankan.core.internal.Normalization;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of character that the formats tell apart. */
public final class Chars {
  /** Whatever may stand between two cells. */
  static final CharMatcher SEPARATORS = CharMatcher.forPredicate(Chars::isSeparator);

  static final CharMatcher COLONS = CharMatcher.anyOf(":：");

  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  static final char BYTE_ORDER_MARK = 0xfeff;
  private static final char ZERO_WIDTH_SPACE = 0x200b;

  private Chars() {}

  /** A tab or any kind of space: full-width, no-break, zero-width. */
  public static boolean isSpace(char c) {
    if (c < 0x80) {
      return c == ' ' || (c >= '\t' && c <= '\r');
    }
    return Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK;
  }

  static boolean isComma(char c) {
    return c == ',' || c == '，';
  }

  static boolean isSemicolon(char c) {
    return c == ';' || c == '；';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isSeparator(char c) {
    return isSpace(c) || isComma(c) || isSemicolon(c);
  }

  /** Whether the code point would break a line, steer a terminal or fail to encode. */
  static boolean isUnprintable(int point) {
    return point < ' '
        || (point >= 0x7f && point <= 0x9f)
        || (point >= 0x2028 && point <= 0x202e)
        || (point >= 0x2066 && point <= 0x2069)
        || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)
        || point == BYTE_ORDER_MARK;
  }

  static boolean hasUnprintable(String text) {
    return text.codePoints().anyMatch(Chars::isUnprintable);
  }

  /** Whether two letters stand together. */
  static boolean hasWord(String text) {
    int letters = 0;
    for (int i = 0; i < text.length() && letters < 2; i = text.offsetByCodePoints(i, 1)) {
      int point = text.codePointAt(i);
      if (!Normalization.isMark(point)) {
        letters = Character.isLetter(point) ? letters + 1 : 0;
      }
    }
    return letters == 2;
  }

  /** Digits, perhaps after a minus sign. */
  static boolean isWholeNumber(String text) {
    return isDigits(text) || isNegativeNumber(text);
  }

  static boolean isDigits(String text) {
    return !text.isEmpty() && DIGITS.matchesAllOf(text);
  }

  static boolean isNegativeNumber(String text) {
    return text.startsWith("-") && isDigits(text.substring(1));
  }

  /** The first index from {@code from} on that holds no space, or the length. */
  static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  public static String strip(String text) {
    int start = skipSpaces(text, 0);
    int end = text.length();
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Also strips the commas and semicolons that a spreadsheet pads a line with. */
  public static String stripPadding(String text) {
    return SEPARATORS.trimFrom(text);
  }

  /** Like {@code Matcher.replaceAll} with a function, which Android 8 lacks. */
  static String replace(Pattern pattern, String text, Function<Matcher, String> replacement) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Matcher match = pattern.matcher(text); match.find(); copied = match.end()) {
      result.append(text, copied, match.start()).append(replacement.apply(match));
    }
    return result.append(text, copied, text.length()).toString();
  }

  static boolean isBlank(String line) {
    return skipSpaces(line, 0) == line.length();
  }

  /** A line that starts with "//", a Markdown fence, or a declaration such as Excel's "sep=;". */
  public static boolean isComment(String line) {
    return line.startsWith("//", skipSpaces(line, 0))
        || (line.startsWith("```") && CharMatcher.inRange('a', 'z').matchesAllOf(line.substring(3)))
        || Separator.declaredOn(line) != null;
  }
}
