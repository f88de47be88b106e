package dev.lianliankan.deal.internal.v2;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import java.util.function.LongSupplier;

/**
 * Counts a search's work against a target's bound. The unit is one cell of one move list, so the
 * count follows the real cost and is the same on every machine.
 */
final class Effort {
  /** A whole game on 10 x 14. */
  private static final long USUAL_GAME = 140 * 70;

  /** Past so many cells the bound grows with the board, so that some games fit at any size. */
  private static final int MOST_CELLS_AT_FIXED_BOUND = 10_000;

  /**
   * A blank game, or making a board and its first position, costs about as much as so many lists.
   */
  private static final int LISTS_PER_BOARD = 70;

  private final long costOfList;
  private final long costOfBoard;
  private final long bound;
  private final LongSupplier boards;
  private long lists;

  Effort(Board board, int games, LongSupplier boardsMade) {
    boards = boardsMade;
    long cells = (long) board.rows() * board.cols();
    Rules rules = board.rules();
    // Two turns have the fastest move lists.
    costOfList = cells * (rules.turns() > 2 ? 8 : rules.sliding() ? 6 : rules.turns() < 2 ? 3 : 1);
    costOfBoard = cells * LISTS_PER_BOARD;
    bound =
        games * USUAL_GAME * Math.max(cells, MOST_CELLS_AT_FIXED_BOUND) / MOST_CELLS_AT_FIXED_BOUND;
  }

  void addLists(int count) {
    lists += count;
  }

  /** From 0, and 1 or more once the bound is reached. */
  double shareSpent() {
    return (double) (lists * costOfList + boards.getAsLong() * costOfBoard) / bound;
  }
}
