/**
 * Boards and word lists as text. The writer has one canonical form. The reader also takes what
 * people bring: compact rows, spreadsheet exports, arrays pasted from code, any line ending.
 *
 * <p>{@link dev.lianliankan.text.BoardText} reads and writes in one call, {@link
 * dev.lianliankan.text.BoardReader} reads a long file one board at a time, and {@link
 * dev.lianliankan.text.WordListText} reads vocabulary. Text that cannot be read gives a {@link
 * dev.lianliankan.text.FormatException}; a failing disk or stream gives an {@code IOException}.
 *
 * <pre>{@code
 * Board board = BoardText.parse("gravity: down\nAB.#\nBA..");
 * String text = BoardText.format(board); // "gravity: down\nA B . #\nB A . .\n"
 * }</pre>
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan.text;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
