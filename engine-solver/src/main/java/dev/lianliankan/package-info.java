/**
 * The way in: {@link dev.lianliankan.Lianliankan} deals, hints and plays. Each of its methods names
 * the class that can do more.
 *
 * <pre>{@code
 * Board board = Lianliankan.deal(8, 18, 2026).board();
 * while (!board.isCleared()) {
 *   Move move = Lianliankan.hint(board).move().orElseThrow();
 *   board = Lianliankan.play(board, move).board();
 * }
 * }</pre>
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
