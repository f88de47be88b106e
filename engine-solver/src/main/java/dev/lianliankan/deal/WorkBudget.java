package dev.lianliankan.deal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import dev.lianliankan.search.internal.Meter;

/**
 * Counts the work of one deal or shuffle. The unit is one cell of one move list. The count is the
 * same on every machine, so unlike the clock it may decide which board a seed gives.
 */
final class WorkBudget {
  /** A whole random game on 10 x 14, in which {@link Target#effort} is given. */
  private static final long USUAL_GAME = 140 * 70;

  /** A smaller board counts as this large, since setting up each game then costs the most. */
  private static final int FEWEST_CELLS = 36;

  /** Past so many cells, the budget for looks grows with the board, so that some games fit. */
  private static final int MOST_CELLS_AT_FIXED_LIMIT = 10_000;

  /** Making a board, or playing a blank game on it, costs about as much as so many move lists. */
  private static final int LISTS_PER_BOARD = 70;

  private static final int LISTS_PER_HOUSE_RULE_MOVE = 4;
  private static final int COST_OF_LISTED_MOVE = 2;
  private static final int COST_OF_MOVE_IN_LONG_LIST = 8;
  private static final int MOST_COST_OF_UPDATE = 900;
  private static final int USUAL_LINES = 24;
  private static final int COST_OF_FALL = 2;

  private final Meter meter;
  private final long cells;
  private final long costOfList;
  private long limit = Long.MAX_VALUE;
  private long spent;

  /** The meter ends the call when its time is up or its thread is interrupted. */
  WorkBudget(Board board, Meter meter) {
    this.meter = meter;
    cells = Math.max(FEWEST_CELLS, (long) board.rows() * board.cols());
    Rules rules = board.rules();
    // Two turns have the fastest move lists.
    long costOfCell = rules.turns() > 2 ? 8 : rules.sliding() ? 6 : rules.turns() < 2 ? 3 : 1;
    // A tile's slides are sought along its whole row and column.
    int reach = rules.sliding() ? Math.max(1, (board.rows() + board.cols()) / USUAL_LINES) : 1;
    costOfList = cells * costOfCell * reach;
  }

  /** Limits the whole call, with the work done so far, to a target's effort. */
  void limitTo(Target target) {
    // A win rate takes hundreds of games, which a very large board could not have in any case.
    long size = Range.ofWinRate(target).isAny() ? cells : 0;
    limit =
        target.effort()
            * USUAL_GAME
            * Math.max(size, MOST_CELLS_AT_FIXED_LIMIT)
            / MOST_CELLS_AT_FIXED_LIMIT;
  }

  Meter meter() {
    return meter;
  }

  void countBoard() {
    count(cells * LISTS_PER_BOARD);
  }

  void countList(int moves) {
    count(costOfList + costOfListed(moves));
  }

  /** Counts positions on a bitboard, whose moves are not sought afresh on the whole board. */
  void countUpdates(int positions, int moves) {
    count(positions * Math.min(costOfList, MOST_COST_OF_UPDATE) + costOfListed(moves));
  }

  private long costOfListed(int moves) {
    return (long) moves * (moves > cells ? COST_OF_MOVE_IN_LONG_LIST : COST_OF_LISTED_MOVE);
  }

  /** House rules are asked about every move, and each move under them makes a new board. */
  void countHouseRuleMove() {
    count(cells * LISTS_PER_HOUSE_RULE_MOVE);
  }

  /**
   * Lets an interrupt stop a run of trial boards. Their cost is part of the move that they serve.
   */
  void noteTrialBoard() {
    meter.work(cells);
  }

  void countFalls(int falls) {
    count((long) COST_OF_FALL * falls);
  }

  private void count(long units) {
    spent += units;
    meter.work(units);
  }

  /** The work so far, in random games on 10 x 14. */
  long usualGamesSpent() {
    return spent / USUAL_GAME;
  }

  /** From 0, and 1 or more once the limit is reached. */
  double shareSpent() {
    return (double) spent / limit;
  }

  boolean isSpent() {
    return spent >= limit;
  }
}
