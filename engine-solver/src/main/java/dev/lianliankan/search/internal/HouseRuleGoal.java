package dev.lianliankan.search.internal;

import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.Situation;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.SimplestMoves;
import dev.lianliankan.path.internal.SituationState;
import dev.lianliankan.search.Obstacle;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.internal.tree.TreeSolver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a level can be won under house rules. A rule may add tiles, and one move may
 * close another, so neither counting tiles nor the pairing search applies.
 */
final class HouseRuleGoal extends Goal {
  /** A position is slow to make here, so it takes one node for each so many cells of the board. */
  private static final int CELLS_PER_NODE = 16;

  /**
   * Searches for a nearer hint succeed less often here, so they get this many times fewer nodes.
   */
  private static final int NEARER_HINT_DIVISOR = 8;

  /** The moves of a replay, times the cells, that are checked even when the budget is spent. */
  private static final int FREE_MOVES_TIMES_CELLS = 1 << 16;

  private final Situation level;

  HouseRuleGoal(Situation level) {
    super(level.board());
    this.level = level;
  }

  @Override
  public @Nullable SearchResult decide(@Nullable Solution known, Meter meter) {
    if (level.isWon()) {
      return SearchResult.solved(new long[0]);
    }
    try {
      long[] followed = known == null ? null : follow(known, meter);
      if (followed != null) {
        return SearchResult.solved(followed);
      }
      if (!hasMove(meter)) {
        return SearchResult.refutedBy(Obstacle.Kind.NO_MOVE);
      }
      if (level.isEndless()) {
        return null;
      }
      Meter search = chargingByCells(meter, CELLS_PER_NODE);
      return new TreeSolver(board, start(search), search)
          .solveUnderHouseRules(
              known == null ? List.of() : known.moves(), !level.toCollect().isEmpty());
    } catch (Meter.Spent spent) {
      return null;
    }
  }

  private boolean hasMove(Meter meter) {
    LongList moves = new LongList();
    if (!start(meter).listMoves(moves)) {
      throw Meter.outOfRoom();
    }
    return moves.size() > 0;
  }

  @Override
  SituationState start(Meter meter) {
    return new SituationState(level, meter::work);
  }

  @Override
  Goal after(long[] moves, Meter meter) {
    return new HouseRuleGoal(play(start(meter), moves, meter).situation());
  }

  /** Rules may add and remove tiles, so the tiles that are left do not tell. */
  @Override
  int movesMadeOf(Solution known) {
    return 0;
  }

  @Override
  boolean allows(long move) {
    return level.isLegal(MoveList.unpack(move));
  }

  @Override
  public long simplestMove(Meter meter) {
    return hasMove(meter)
        ? SimplestMoves.find(start(meter).links(), this::allows)
        : MoveFinder.NONE;
  }

  @Override
  int nodesForNearerHint() {
    return super.nodesForNearerHint() / NEARER_HINT_DIVISOR;
  }

  /** A rule may visit every cell after each move, so here a long replay counts as work. */
  @Override
  void beforeMove(int index, Meter meter) {
    if (index > FREE_MOVES_TIMES_CELLS / cells()) {
      meter.work(cells());
    }
  }
}
