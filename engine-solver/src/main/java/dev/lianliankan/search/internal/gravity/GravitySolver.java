package dev.lianliankan.search.internal.gravity;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Finding;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides a board under gravity, by rounds of diving and learning that each cost twice the last.
 */
public final class GravitySolver {
  /** The bytes that the positions of a dive may take. */
  private static final int ROOM = 16 << 20;

  /** The learner's positions for each of a dive's, once its games get halfway. */
  private static final int LEARNING_PER_DIVE = 5;

  private static final int GUIDED_DIVES = 8;

  private GravitySolver() {}

  /** The counts must be even. The known moves, from their origin, need not be legal. */
  public static Finding solve(Board board, Board origin, List<Move> known, Meter meter) {
    Dice dice = new Dice(0);
    Table start = Table.of(board);
    int pairs = board.tileCount() / 2;
    if ((long) start.footprint() * pairs > ROOM) {
      return Finding.solved(Rushes.solve(board, dice, meter));
    }
    Guide guide = known.isEmpty() ? null : new Guide(board, origin, known, meter);
    Dives dives = new Dives(start, dice, meter);
    Learner learner = null;
    for (long effort = 2; ; effort *= 2) {
      Finding finding = dive(dives, guide, effort * pairs);
      if (finding != null) {
        return finding;
      }
      learner = learner == null ? new Learner(board, start, dice, meter) : learner;
      long[] solution = learner.play(effort * learning(learner.longestGame(), pairs));
      if (solution != null) {
        return Finding.solved(solution);
      }
    }
  }

  /** Where every game sticks early there are few positions, and a proof is worth more time. */
  private static long learning(int longestGame, int pairs) {
    long reach = Math.min(2 * longestGame, pairs);
    return 1 + LEARNING_PER_DIVE * reach * reach / pairs;
  }

  private static @Nullable Finding dive(Dives dives, @Nullable Guide guide, long positions) {
    Finding finding = null;
    for (int i = 0; guide != null && finding == null && i < GUIDED_DIVES; i++) {
      finding = dives.dive(positions, guide, 1 + i * i);
    }
    return finding != null ? finding : dives.dive(positions, null, 1);
  }
}
