package dev.lianliankan.search.internal;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.CollectingState;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.internal.tree.TreeSolver;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether enough tiles of some faces can be removed. A solution of the whole board does
 * that too, but with needless moves, so it first makes a few short searches that head straight for
 * the goal.
 */
final class CollectingGoal extends Goal {
  private static final int SHORT_SEARCHES = 4;

  /** The work of the move lists of a short search. On a large board it allows few positions. */
  private static final int WORK_OF_SHORT_SEARCH = 1 << 21;

  /** Each position lists the moves of the whole board, so on a large one it counts for more. */
  private static final int CELLS_PER_NODE = 1024;

  private final ImmutableMap<Face, Integer> toCollect;

  CollectingGoal(Board board, Map<Face, Integer> toCollect) {
    super(board);
    this.toCollect = ImmutableMap.copyOf(toCollect);
  }

  @Override
  public @Nullable SearchResult decide(@Nullable Solution known, Meter budget) {
    if (Iterables.all(toCollect.values(), tiles -> tiles <= 0)) {
      return SearchResult.solved(new long[0]);
    }
    if (lacksTiles()) {
      return SearchResult.refuted();
    }
    Meter meter = chargingByCells(budget, CELLS_PER_NODE);
    CollectingState start = start(meter);
    TreeSolver search = new TreeSolver(board, start, meter);
    int pairs = board.tileCount() / 2 + 1;
    SearchResult best = null;
    try {
      best = known == null ? null : solvedOrNull(follow(known, meter));
      for (int i = 0; i < SHORT_SEARCHES; i++) {
        long[] way = best == null ? null : best.solution();
        if (best != null && (way == null || way.length <= 1)) {
          return best;
        }
        // A search of n positions finds at most n moves, so it can only improve on the best.
        int positions =
            Math.min(
                way == null ? pairs : way.length - 1, WORK_OF_SHORT_SEARCH / start.costOfMoves());
        SearchResult found = search.headForGoal(positions, 1 + 2 * i);
        best = found == null ? best : found;
      }
      if (best == null) {
        best = byClearing(known, meter);
      }
      for (int round = 1; best == null; round++) {
        best = search.headForGoal((long) pairs << round, 4 * round);
      }
      return best;
    } catch (Meter.Spent spent) {
      return best;
    }
  }

  private boolean lacksTiles() {
    Map<Face, Integer> tiles = board.faceCounts();
    return toCollect.entrySet().stream()
        .anyMatch(wanted -> tiles.getOrDefault(wanted.getKey(), 0) < wanted.getValue());
  }

  private @Nullable SearchResult byClearing(@Nullable Solution known, Meter meter) {
    SearchResult cleared = clearing(board).decide(known, meter.share(2));
    long[] moves = cleared == null ? null : cleared.solution();
    return moves == null
        ? null
        : solvedOrNull(follow(Solution.of(board, new MoveList(moves)), meter));
  }

  private static @Nullable SearchResult solvedOrNull(long @Nullable [] moves) {
    return moves == null ? null : SearchResult.solved(moves);
  }

  @Override
  CollectingState start(Meter meter) {
    return new CollectingState(board, toCollect, meter::work);
  }

  @Override
  Goal after(long[] moves, Meter meter) {
    CollectingState later = play(start(meter), moves, meter);
    return new CollectingGoal(later.toBoard(), later.toCollect());
  }

  @Override
  int movesMadeOf(Solution known) {
    return Math.max(0, (known.board().tileCount() - board.tileCount()) / 2);
  }
}
