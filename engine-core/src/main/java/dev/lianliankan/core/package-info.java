/**
 * The values of the game: {@link dev.lianliankan.core.Board}, its {@link
 * dev.lianliankan.core.Rules}, and the positions, faces, moves and paths that describe play.
 *
 * <p>Every value is immutable, thread-safe and equal by content. A method takes constant time
 * unless it says otherwise. Rows and columns count from 0, row first; {@code toString} does too.
 *
 * <pre>{@code
 * int[][] sprites = {{7, 0, 7}, {4, 4, 0}};
 * Board board = Board.fromIds(sprites, 0).withRules(Rules.classic().withGravity(Gravity.DOWN));
 * int sprite = board.faceAt(0, 0).orElseThrow().id(); // 7
 * }</pre>
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan.core;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
