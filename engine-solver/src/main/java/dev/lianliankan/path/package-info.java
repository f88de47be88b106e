/**
 * Which pairs can be removed now, by which path, and what removing one does. Start at {@link
 * dev.lianliankan.path.Moves}.
 *
 * <pre>{@code
 * Play play = Moves.play(board, Move.of(firstClick, secondClick));
 * play.path().ifPresent(path -> view.drawLine(path.points()));
 * play.refusal().ifPresent(why -> view.shake());
 * board = play.board();
 * }</pre>
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan.path;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
