package dev.lianliankan.text.internal;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a line a character at a time, so that a solution or an array of any length is never held.
 */
final class Cursor {
  /** What is read at the end of the line. No line holds this character. */
  static final char END = 0;

  private final @Nullable TextLines rest;
  private char[] part;
  private int at;

  /** Reads this text, and then whatever {@code rest} has not yet given of its current line. */
  Cursor(String start, @Nullable TextLines rest) {
    part = start.toCharArray();
    this.rest = rest;
  }

  char take() throws IOException {
    return at < part.length || hasMore() ? part[at++] : END;
  }

  /** Takes the next character if it is this one. */
  boolean skip(char wanted) throws IOException {
    return hasMore() && part[at] == wanted && take() == wanted;
  }

  boolean hasMore() throws IOException {
    while (at == part.length && rest != null && rest.isInLine()) {
      part = rest.readPart().toCharArray();
      at = 0;
    }
    return at < part.length;
  }
}
