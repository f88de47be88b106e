package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line that starts with one word and a colon.
 *
 * @param word the name as it was typed
 * @param rest all that follows the colon
 */
public record Header(String word, String rest) {
  private static final CharMatcher AFTER_WORD =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.anyOf("-_")).negate();

  /** The header on this line, or null if it is not one. */
  public static @Nullable Header parse(String line) {
    return parse(line, Set.of());
  }

  /**
   * The same, but more forgiving with the known names, which are in lower case: a space may come
   * before the colon, and a spreadsheet may have quoted the header and padded it with blank cells.
   */
  public static @Nullable Header parse(String line, Set<String> known) {
    int start = Chars.skipSpaces(line, 0);
    if (line.startsWith("\"", start)) {
      return inQuotedCell(line, known);
    }
    int end = AFTER_WORD.indexIn(line, start);
    int colon = end < 0 ? line.length() : Chars.skipSpaces(line, end);
    if (colon == line.length()
        || !Chars.COLONS.matches(line.charAt(colon))
        || !Character.isLetter(line.charAt(start))) {
      return null;
    }
    Header header = new Header(line.substring(start, end), line.substring(colon + 1));
    return colon == end || known.contains(header.name()) ? header : null;
  }

  private static @Nullable Header inQuotedCell(String line, Set<String> known) {
    String cell = Chars.stripPadding(line);
    boolean padded = line.endsWith(",") || line.endsWith(";") || line.endsWith("\t");
    String text = padded ? Quoting.unquote(cell) : cell;
    Header header = text.startsWith("\"") ? null : parse(text, known);
    return header != null && known.contains(header.name()) ? header : null;
  }

  /** The name in lower case. */
  public String name() {
    return Ascii.toLowerCase(word);
  }

  /** What follows the colon, less spaces and a spreadsheet's padding. Quotes are still there. */
  public String value() {
    return Chars.stripPadding(rest());
  }

  /** The value as one text, which {@link Quoting#value} wrote or a person typed. */
  public String text() {
    return Quoting.unquote(value());
  }
}
