package dev.lianliankan.bench;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * An implementation to measure. Write a public class with a public constructor without parameters,
 * override the operations that you have, and list them in {@link #largestSizes}.
 *
 * <p>Rows and columns count from 0. Boards have no walls, and their faces have the ids 1, 2, 3 and
 * so on. A board is used many times, so leave it as you found it. Only one thread calls. Where the
 * result's type is open, return your own, so that no conversion is timed.
 *
 * @param <B> your own type of board
 */
public interface Contender<B> {
  /** Returns the name in tables and plots. */
  default String name() {
    return getClass().getSimpleName();
  }

  /** Returns the operations to measure, each with the largest board that it finishes soon on. */
  Map<Operation, Size> largestSizes();

  /** Returns whether to measure under these rules; by default under the classic ones only. */
  default boolean supports(Rules rules) {
    return rules.equals(Rules.classic());
  }

  /** Converts a board. This is not timed. */
  B load(Board board);

  /** {@link Operation#LINK}: returns whether a path joins two matching tiles. */
  default boolean isLinked(B board, int row, int col, int otherRow, int otherCol) {
    throw missing("isLinked");
  }

  /** {@link Operation#PATH}: returns a legal move's path of fewest turns, then fewest steps. */
  default Optional<?> path(B board, Move move) {
    throw missing("path");
  }

  /** {@link Operation#FIRST_MOVE}: returns the first legal move in row-major order. */
  default Optional<?> firstMove(B board) {
    throw missing("firstMove");
  }

  /** {@link Operation#ALL_MOVES}: returns every legal move once. */
  default List<?> allMoves(B board) {
    throw missing("allMoves");
  }

  /** {@link Operation#PLAY}: returns the new board after a legal move. */
  default Object play(B board, Move move) {
    throw missing("play");
  }

  /** {@link Operation#DEAL}: returns a function from a seed to a full board. Only that is timed. */
  default LongFunction<?> dealer(Size size, Rules rules) {
    throw missing("dealer");
  }

  /** {@link Operation#SHUFFLE}: returns a new board with the same tiles on the same cells. */
  default Object shuffle(B board, long seed) {
    throw missing("shuffle");
  }

  /** {@link Operation#PLAYOUT}: returns the wins in games of uniformly random legal moves. */
  default long playouts(B board, int games, long seed) {
    throw missing("playouts");
  }

  /** {@link Operation#SOLVE}: decides the board, or gives up after the limit. */
  default Verdict solve(B board, Duration limit) {
    throw missing("solve");
  }

  /** {@link Operation#HINT}: finds a move that does not lose, and returns how that went. */
  default Safety hint(B board, Duration limit) {
    throw missing("hint");
  }

  private UnsupportedOperationException missing(String method) {
    return new UnsupportedOperationException(
        getClass().getName() + " lists an operation that needs " + method + "(), but lacks it.");
  }
}
