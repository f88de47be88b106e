package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.Separator;

/** Tells the first line of an array pasted from code from a row or title that has brackets. */
final class ArrayStart {
  /** A title, comments and a declaration may come first. */
  static final int MOST_LINES_ABOVE = 4;

  private ArrayStart() {}

  static boolean isOn(String line) {
    if (line.indexOf('[') < 0 && line.indexOf('{') < 0 && line.indexOf('(') < 0) {
      return false;
    }
    String text = Chars.strip(Quoting.maskQuoted(line));
    boolean commas = Separator.COMMAS.countIn(text) > 0;
    int bracket = firstOf(text, "[{");
    if (bracket < 0) {
      // Parentheses are common in faces, so only nested tuples and calls count.
      return text.equals("(")
          || text.endsWith("= (")
          || text.endsWith("Of(")
          || (commas && (text.startsWith("((") || text.contains("= ((") || text.contains("Of(")));
    }
    int sign = text.indexOf('=');
    return (sign > 0 && firstOf(text.substring(sign), "[{") > 0)
        || (bracket == 0 && (commas || !isBracketedWords(text)))
        || (text.endsWith("[") || text.endsWith("{"))
        || (commas && (text.contains("[[") || text.contains("{{")));
  }

  /** Whether a line above the array is part of the code. */
  static boolean isCode(String line) {
    String text = Chars.strip(line);
    return text.isEmpty()
        || text.endsWith("=")
        || text.startsWith("/*")
        || (text.startsWith("#") && Chars.hasWord(text));
  }

  /** As in "[a] b [a]". */
  private static boolean isBracketedWords(String text) {
    int depth = 0;
    boolean spaced = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      if (Chars.isSpace(c)) {
        spaced = true;
        if (depth != 0) {
          return false;
        }
      }
    }
    return spaced && depth == 0;
  }

  private static int firstOf(String text, String wanted) {
    for (int i = 0; i < text.length(); i++) {
      if (wanted.indexOf(text.charAt(i)) >= 0) {
        return i;
      }
    }
    return -1;
  }
}
