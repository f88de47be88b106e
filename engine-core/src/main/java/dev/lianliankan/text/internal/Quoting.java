package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Any text in double quotes, on one line. As in CSV a quote is doubled and a backslash is itself.
 * What cannot be printed stands as an escape <em>between</em> quoted parts, where CSV allows
 * nothing: {@code "two"\n"lines"}.
 */
public final class Quoting {
  private static final String ESCAPED = "\n\r\t";
  private static final String ESCAPE_LETTERS = "nrt";
  private static final int SHOWN_LENGTH = 40;

  private Quoting() {}

  public static String quote(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2).append('"');
    boolean inside = true;
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      i += Character.charCount(point);
      if (inside == Chars.isUnprintable(point)) {
        out.append('"');
        inside = !inside;
      }
      if (!inside) {
        out.append(escape(point));
      } else if (point == '"') {
        out.append("\"\"");
      } else {
        out.appendCodePoint(point);
      }
    }
    return out.append(inside ? "\"" : "\"\"").toString();
  }

  /** The text as one word or cell: plain if it can be, under any separator. */
  public static String word(String text) {
    boolean splits = Chars.SEPARATORS.matchesAnyOf(text) || Chars.COLONS.matchesAnyOf(text);
    return splits || text.startsWith("//") ? quote(text) : value(text);
  }

  /** The text as the whole value of a header: plain if it can be. {@link #unquote} reads it. */
  public static String value(String text) {
    boolean plain =
        !text.isEmpty()
            && text.indexOf('"') < 0
            && !Chars.hasUnprintable(text)
            && Chars.stripPadding(text).length() == text.length();
    return plain ? text : quote(text);
  }

  /** What the quotes hold if the value is one quoted text, and otherwise the value itself. */
  public static String unquote(String value) {
    StringBuilder text = new StringBuilder();
    boolean quoted = value.startsWith("\"") && read(value, 0, text) == value.length();
    return quoted ? text.toString() : value;
  }

  /** A user's text for a message: quoted, short, and safe on a terminal. */
  public static String show(String text) {
    return quote(
        text.codePointCount(0, text.length()) <= SHOWN_LENGTH
            ? text
            : text.substring(0, text.offsetByCodePoints(0, SHOWN_LENGTH)) + "...");
  }

  /**
   * Reads the quoted text that opens at {@code start} into {@code out}. Returns the index after it,
   * or -1 if it is not closed.
   */
  static int read(String line, int start, StringBuilder out) {
    int at = start + 1;
    while (true) {
      int quote = line.indexOf('"', at);
      if (quote < 0) {
        return -1;
      }
      boolean doubled = line.startsWith("\"", quote + 1);
      out.append(line, at, doubled ? quote + 1 : quote);
      at = doubled ? quote + 1 : readEscapes(line, quote + 1, out);
      if (!line.startsWith("\"", at)) {
        return at;
      }
      at++;
    }
  }

  /** The same, but throws a format exception with no line if it is not closed. */
  static int readClosed(String line, int start, StringBuilder out) {
    int end = read(line, start, out);
    if (end < 0) {
      throw TextProblem.UNCLOSED_QUOTE.refusal();
    }
    return end;
  }

  /** Whether a quote at this index opens a cell or a face in a stack, and is not part of one. */
  private static boolean opensAt(String line, int index) {
    char before = index == 0 ? ' ' : line.charAt(index - 1);
    return Chars.isSeparator(before)
        || (before == '/' && read(line, index, new StringBuilder()) >= 0);
  }

  /** Whether the line ends inside quotes. The separator is null if it is not known yet. */
  static boolean isLeftOpen(String line, @Nullable Separator separator) {
    // A space after the line is masked only if a quote is still open there.
    return line.indexOf('"') >= 0
        && (separator == null
            ? maskQuoted(line + " ").endsWith("\"")
            : separator.leavesQuoteOpen(line));
  }

  /** The line with each quoted text overwritten by quotes, so that only its structure is left. */
  static String maskQuoted(String line) {
    if (line.indexOf('"') < 0) {
      return line;
    }
    char[] masked = line.toCharArray();
    for (int at = line.indexOf('"'), end; at >= 0; at = line.indexOf('"', end)) {
      end = opensAt(line, at) ? read(line, at, new StringBuilder()) : at + 1;
      end = end < 0 ? line.length() : end;
      Arrays.fill(masked, at, end, '"');
    }
    return new String(masked);
  }

  private static int readEscapes(String line, int start, StringBuilder out) {
    int at = start;
    while (at + 1 < line.length() && line.charAt(at) == '\\') {
      int known = ESCAPE_LETTERS.indexOf(line.charAt(at + 1));
      boolean numbered = line.charAt(at + 1) == 'u' && at + 6 <= line.length();
      Integer number = numbered ? Ints.tryParse(line.substring(at + 2, at + 6), 16) : null;
      if (known < 0 && (number == null || number < 0)) {
        break;
      }
      out.append(number == null ? ESCAPED.charAt(known) : (char) number.intValue());
      at += numbered ? 6 : 2;
    }
    return at;
  }

  private static String escape(int point) {
    int known = ESCAPED.indexOf(point);
    return known >= 0
        ? "\\" + ESCAPE_LETTERS.charAt(known)
        : "\\u" + Ascii.toUpperCase(Integer.toHexString(0x10000 | point).substring(1));
  }
}
