package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.path.internal.LegalMoves;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Simulated annealing over whole games, at one temperature. It walks along the game that it holds,
 * and here and there tries another: one pair is put off as long as can be, and the others are taken
 * in their old order, wherever their tiles have got to. It holds on to the new game if that is
 * longer, or by chance if it is a little shorter. It finds solutions, and proves nothing.
 */
final class Annealing {
  /** About how many trials branch off during one walk along the game that is held. */
  private static final int TRIALS_PER_WALK = 8;

  /** A trial also ignores the old turn of one pair in this many, chosen at random. */
  private static final int FORGET_ONE_IN = 32;

  /** It starts afresh once this many trials, times the pairs, have found no longer game. */
  private static final int PATIENCE = 12;

  private static final int ODDS_AGAINST_A_LOSS = 5;

  // A trial takes the move of lowest rank. A pair's rank is its turn in the game that is held;
  // pairs with no turn follow in random order, and the pair that is put off comes last.
  private static final int NO_TURN = -1;
  private static final int SPREAD = 1 << 24;
  private static final int ANY_OTHER = SPREAD;
  private static final int PUT_OFF = 2 * SPREAD;

  private final SplitMix random;
  private final Meter meter;
  private final int pairCount;

  /** The odds, against {@link #ODDS_AGAINST_A_LOSS}, of taking a game that is one move shorter. */
  private final int temperature;

  private final Cursor start;
  private final Cursor walk;
  private final Cursor trial;
  private final LegalMoves moves;

  /** By number of a pair: its turn in the game that is held, or NO_TURN. */
  private final int[] turnOf;

  private final LongList heldMoves = new LongList();
  private final IntList heldPairs = new IntList();
  private final LongList trialMoves = new LongList();
  private final IntList trialPairs = new IntList();
  private int step;
  private int longestSinceStart;
  private int fruitless;
  private int longestGame;

  /** A position, and which tiles are where in it. */
  private record Cursor(BoardState state, TilePairs tiles) {
    Cursor copy() {
      return new Cursor(state.copy(), tiles.copy());
    }

    void load(Cursor source) {
      state.load(source.state);
      tiles.load(source.tiles);
    }

    void play(long move) {
      state.play(move, tiles);
    }
  }

  /** The state holds the board, and is only read. */
  Annealing(Board board, BoardState state, SplitMix random, Meter meter) {
    this.random = random;
    this.meter = meter;
    pairCount = board.tileCount() / 2;
    temperature = Math.max(1, (int) Math.sqrt(pairCount) / 2 - 2);
    start = new Cursor(state, new TilePairs(board));
    walk = start.copy();
    trial = start.copy();
    moves = trial.state.legalMoves();
    turnOf = new int[start.tiles.count()];
    Arrays.fill(turnOf, NO_TURN);
  }

  /** Continues for about this many positions. Returns a solution, or null. */
  long @Nullable [] play(long positions) {
    for (long spent = 0; spent < positions; spent += 1 + trialMoves.size()) {
      playTrial(walkToNextTrial());
      int length = step + trialMoves.size();
      if (trial.state.isWon()
          || length >= heldMoves.size()
          || tolerates(heldMoves.size() - length)) {
        holdTrial();
      }
      if (trial.state.isWon()) {
        return heldMoves.toArray();
      }
      longestGame = Math.max(longestGame, length);
      fruitless = length > longestSinceStart ? 0 : fruitless + 1;
      longestSinceStart = Math.max(longestSinceStart, length);
    }
    return null;
  }

  /** The most moves that any game has lasted. */
  int longestGame() {
    return longestGame;
  }

  /** Returns the pair to put off, or NO_TURN for a fresh start. */
  private int walkToNextTrial() {
    if (heldMoves.size() == 0 || fruitless > PATIENCE * pairCount) {
      rewind();
      forgetAfterStep();
      longestSinceStart = 0;
      return NO_TURN;
    }
    while (true) {
      meter.work(walk.state.costOfPlay());
      if (step + 1 < heldMoves.size()) {
        walk.play(heldMoves.get(step++));
      } else {
        rewind();
      }
      int oneIn = 1 + heldMoves.size() / (2 * TRIALS_PER_WALK);
      // Putting off the last two of a family changes no pairing, and so seldom helps.
      boolean isLast = walk.tiles.leftInFamilyOf(MoveList.first(heldMoves.get(step))) == 2;
      if (random.below(isLast ? 10 * oneIn : oneIn) == 0) {
        return heldPairs.get(step);
      }
    }
  }

  private void rewind() {
    walk.load(start);
    step = 0;
  }

  private void playTrial(int putOff) {
    trial.load(walk);
    trialMoves.truncate(0);
    trialPairs.truncate(0);
    long salt = random.next();
    meter.node();
    while (moves.update() && moves.size() > 0) {
      meter.node();
      meter.work(trial.state.costOfMoves());
      long best = moves.get(0);
      int lowest = Integer.MAX_VALUE;
      for (int i = 0; moves.size() > 1 && i < moves.size(); i++) {
        int rank = rank(moves.get(i), putOff, salt);
        best = rank < lowest ? moves.get(i) : best;
        lowest = Math.min(lowest, rank);
      }
      trialMoves.add(best);
      trialPairs.add(trial.tiles.numberOf(best));
      trial.play(best);
    }
  }

  private int rank(long move, int putOff, long salt) {
    int pair = trial.tiles.numberOf(move);
    if (pair == putOff) {
      return PUT_OFF;
    }
    if (turnOf[pair] != NO_TURN && SplitMix.mix(salt + pair) % FORGET_ONE_IN != 0) {
      return turnOf[pair];
    }
    return ANY_OTHER + random.below(SPREAD);
  }

  private boolean tolerates(int loss) {
    for (int i = 0; i < loss; i++) {
      if (random.below(temperature + ODDS_AGAINST_A_LOSS) >= temperature) {
        return false;
      }
    }
    return true;
  }

  private void holdTrial() {
    forgetAfterStep();
    for (int i = 0; i < trialMoves.size(); i++) {
      turnOf[trialPairs.get(i)] = heldMoves.size();
      heldMoves.add(trialMoves.get(i));
      heldPairs.add(trialPairs.get(i));
    }
  }

  private void forgetAfterStep() {
    while (heldPairs.size() > step) {
      turnOf[heldPairs.removeLast()] = NO_TURN;
    }
    heldMoves.truncate(step);
  }
}
