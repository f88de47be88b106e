package dev.lianliankan.text.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;

/** What bounds the time and memory that any text can cost. {@link TextLines} bounds its lines. */
final class Limits {
  /** Characters in the different faces of a board, in its headers, or in a word list. */
  static final int TEXT = 1 << 25;

  /** Moves in a solution: enough for two layers of tiles on the largest board. */
  static final int MOVES = Board.MAX_SIDE * Board.MAX_SIDE;

  /** Lines in a word list. */
  static final int WORD_LINES = 200_000;

  /** Combining marks in a row. */
  static final int MARKS = 100;

  private Limits() {}

  static FormatException tooManyRows(int line) {
    return TextProblem.TOO_MANY_ROWS.refusalAt(line, Board.MAX_SIDE);
  }

  static FormatException tooManyColumns(int line) {
    return TextProblem.TOO_MANY_COLUMNS.refusalAt(line, Board.MAX_SIDE);
  }

  static void checkText(long characters, int line) {
    if (characters > TEXT) {
      throw TextProblem.TOO_MUCH_TEXT.refusalAt(line, TEXT);
    }
  }
}
