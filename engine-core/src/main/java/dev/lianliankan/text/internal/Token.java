package dev.lianliankan.text.internal;

import java.util.HashMap;
import java.util.Map;

/**
 * One of the different cells of a board, as it was typed. Equal cells share a token, so that a huge
 * board takes little memory, and the meaning of each is decided once.
 */
final class Token {
  final boolean quoted;
  String text;

  /** The first line on which the board has it, once the board's rows are known. */
  int line;

  /** Its code in the board's palette, once it is decoded. */
  int code;

  private Token(String text, boolean quoted) {
    this.text = text;
    this.quoted = quoted;
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  /** The tokens of one board. */
  static final class Pool {
    private final Map<String, Token> plain = new HashMap<>();
    private final Map<String, Token> quoted = new HashMap<>();
    private long characters;

    Token get(String text, boolean inQuotes) {
      Map<String, Token> known = inQuotes ? quoted : plain;
      Token token = known.get(text);
      if (token == null) {
        token = new Token(text, inQuotes);
        known.put(text, token);
        characters += text.length();
      }
      return token;
    }

    void checkSize(int line) {
      Limits.checkText(characters, line);
    }
  }
}
