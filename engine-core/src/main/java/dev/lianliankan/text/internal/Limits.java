package dev.lianliankan.text.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;

/** What bounds the time and memory that any text can cost. */
public final class Limits {
  /** Characters in a line that is held whole. */
  public static final int LINE = 1 << 23;

  /** Characters in a line that is read in pieces: a solution, or an array. */
  static final int STREAMED_LINE = 1 << 28;

  /** Characters in the different faces of a board, in its headers, or in a word list. */
  public static final int TEXT = 1 << 25;

  /** Moves in a solution: enough for two layers of tiles on the largest board. */
  public static final int MOVES = Board.MAX_SIDE * Board.MAX_SIDE;

  /** Lines in a word list. */
  public static final int WORD_LINES = 200_000;

  /** Combining marks in a row. */
  public static final int MARKS = 100;

  private Limits() {}

  public static FormatException tooManyRows(int line) {
    return TextProblem.TOO_MANY_ROWS.refusalAt(line, Board.MAX_SIDE);
  }

  public static FormatException tooManyColumns(int line) {
    return TextProblem.TOO_MANY_COLUMNS.refusalAt(line, Board.MAX_SIDE);
  }

  public static FormatException tooMuchText(int line) {
    return TextProblem.TOO_MUCH_TEXT.refusalAt(line, TEXT);
  }
}
