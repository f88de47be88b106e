package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.state.BoardState;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides a board under gravity, by rounds of diving and learning that each cost twice the last.
 */
public final class TreeSolver {
  /** The bytes that the positions of a dive may take. */
  private static final int ROOM = 16 << 20;

  /** The learner's positions for each of a dive's, once its games get halfway. */
  private static final int LEARNING_PER_DIVE = 5;

  private static final int GUIDED_DIVES = 8;

  private TreeSolver() {}

  /** The counts must be even. The known moves, from their origin, need not be legal. */
  public static SearchResult solve(Board board, Board origin, List<Move> known, Meter meter) {
    SplitMix random = new SplitMix(0);
    BoardState start = BoardState.of(board);
    int pairs = board.tileCount() / 2;
    if ((long) start.footprint() * pairs > ROOM) {
      return SearchResult.solved(GreedyRollouts.solve(board, random, meter));
    }
    Guide guide = known.isEmpty() ? null : new Guide(board, origin, known, meter);
    DepthFirstSearch dives = new DepthFirstSearch(start, random, meter);
    PolicyAdaptation learner = null;
    for (long effort = 2; ; effort *= 2) {
      SearchResult result = dive(dives, guide, effort * pairs);
      if (result != null) {
        return result;
      }
      learner = learner == null ? new PolicyAdaptation(board, start, random, meter) : learner;
      long[] solution = learner.play(effort * learning(learner.longestGame(), pairs));
      if (solution != null) {
        return SearchResult.solved(solution);
      }
    }
  }

  /** Where every game sticks early there are few positions, and a proof is worth more time. */
  private static long learning(int longestGame, int pairs) {
    long reach = Math.min(2 * longestGame, pairs);
    return 1 + LEARNING_PER_DIVE * reach * reach / pairs;
  }

  private static @Nullable SearchResult dive(
      DepthFirstSearch dives, @Nullable Guide guide, long positions) {
    SearchResult result = null;
    for (int i = 0; guide != null && result == null && i < GUIDED_DIVES; i++) {
      result = dives.dive(positions, guide, 1 + i * i);
    }
    return result != null ? result : dives.dive(positions, null, 1);
  }
}
