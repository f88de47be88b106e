/**
 * Whether a board can be cleared, and how: verdicts, proofs, hints, ratings and surveys. Start at
 * {@link dev.lianliankan.search.Solver}.
 *
 * <pre>{@code
 * Hint hint = Solver.standard().hint(board);
 * switch (hint.safety()) {
 *   case SAFE -> hint.move().ifPresent(view::highlight);
 *   case LOST -> view.offerShuffle();
 *   case UNKNOWN -> hint.move().ifPresent(view::highlightAsGuess);
 * }
 * }</pre>
 */
@NullMarked
@CheckReturnValue
package dev.lianliankan.search;

import com.google.errorprone.annotations.CheckReturnValue;
import org.jspecify.annotations.NullMarked;
