package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.state.BoardState;
import dev.lianliankan.search.internal.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Nested rollout policy adaptation (Rosin, 2011): random games that lean more and more towards the
 * pairs of the longest game so far. It finds solutions, and proves nothing when it fails.
 *
 * <p>The innermost tier learns from single games. When it stops improving, it hands its best game
 * to the tier above, which learns from that, and starts the tiers below afresh from its own policy.
 */
final class PolicyAdaptation {
  private static final int TIERS = 3;

  /** A tier ends after so many games in a row that are no longer than its best. */
  private static final int PATIENCE = 10;

  private final BoardState start;
  private final BoardState state;
  private final TilePairs pairs;
  private final SplitMix random;
  private final Meter meter;
  private final Policy uniform;

  /** The innermost first. */
  private final Tier[] tiers = new Tier[TIERS];

  private int longestGame;
  private Choices game = new Choices();
  private final LongList line = new LongList();
  private final LongList moves = new LongList();
  private final IntList offered = new IntList();

  private static final class Tier {
    final Policy policy;
    Choices best = new Choices();
    int fruitless;

    Tier(int pairCount) {
      policy = new Policy(pairCount);
    }

    void restart(Policy from) {
      policy.load(from);
      best.clear();
      fruitless = 0;
    }

    /** Takes the game over, and returns another to reuse. */
    Choices learn(Choices game) {
      fruitless = game.length() > best.length() ? 0 : fruitless + 1;
      Choices spare = game;
      if (game.length() >= best.length()) {
        spare = best;
        best = game;
      }
      policy.favour(best);
      return spare;
    }
  }

  /** The state holds the board, and is only read. */
  PolicyAdaptation(Board board, BoardState start, SplitMix random, Meter meter) {
    this.start = start;
    this.random = random;
    this.meter = meter;
    state = start.copy();
    pairs = new TilePairs(board);
    uniform = new Policy(pairs.count());
    for (int i = 0; i < TIERS; i++) {
      tiers[i] = new Tier(pairs.count());
    }
  }

  /** Goes on for about so many positions. Returns a solution, or null. */
  long @Nullable [] play(long positions) {
    for (long spent = 0; spent < positions; spent += 1 + line.size()) {
      playOneGame();
      if (state.tileCount() == 0) {
        return line.toArray();
      }
      longestGame = Math.max(longestGame, line.size());
      learn();
    }
    return null;
  }

  /** The most moves that any game has lasted. */
  int longestGame() {
    return longestGame;
  }

  private void playOneGame() {
    state.load(start);
    pairs.reset();
    game.clear();
    line.truncate(0);
    while (state.listMoves(moves) && moves.size() > 0) {
      meter.node();
      meter.work(state.costOfMoves());
      offered.truncate(0);
      for (int i = 0; i < moves.size(); i++) {
        offered.add(pairs.numberOf(moves.get(i)));
      }
      int drawn = tiers[0].policy.draw(offered, random);
      game.add(offered, offered.get(drawn));
      line.add(moves.get(drawn));
      state.play(moves.get(drawn), pairs);
    }
  }

  private void learn() {
    game = tiers[0].learn(game);
    int ended = 0;
    while (ended < TIERS && tiers[ended].fruitless >= PATIENCE) {
      Tier inner = tiers[ended++];
      if (ended < TIERS) {
        inner.best = tiers[ended].learn(inner.best);
      }
    }
    for (int i = 0; i < ended; i++) {
      tiers[i].restart(ended < TIERS ? tiers[ended].policy : uniform);
    }
  }
}
