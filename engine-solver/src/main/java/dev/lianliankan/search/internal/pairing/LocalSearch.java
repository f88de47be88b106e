package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.search.internal.pairing.IncrementalRelaxation.LoneStep;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Looks for a solution of a large board by repairing the preferred pairs. When play sticks, a tile
 * that is linked to the cell of a mate that has gone may be that mate's true partner. The likeliest
 * such pairs become preferred, and play starts again. Unlike an assumption of the exact search, a
 * wrong guess here rules nothing out, so it does not starve the rest of the board.
 */
final class LocalSearch {
  /** One round makes all repairs that cost at most this much more than the cheapest. */
  private static final int PRICE_WINDOW = 200;

  /** Each repair makes the same repair dearer, so that a wrong one gives way to others. */
  private static final int PENALTY = 150;

  /**
   * A tile that holds up many preferred pairs is the likeliest to have lost its true partner. Its
   * repair is cheaper by this, times the root of the tiles that it would release.
   */
  private static final int DISCOUNT = 20;

  private static final int MOST_RELEASED = 400;

  /** Chance adds up to this to a price, so that a restart takes another course. */
  private static final int NOISE = 100;

  private static final int PENALTY_SLOTS = 1 << 16;

  private final IncrementalRelaxation relaxation;
  private final PreferredPairs preferred;
  private final SplitMix random = new SplitMix(0);

  /** By a hash of the pair. A collision only makes a repair wait. */
  private final int[] penalties = new int[PENALTY_SLOTS];

  LocalSearch(IncrementalRelaxation relaxation) {
    this.relaxation = relaxation;
    preferred = relaxation.preferred;
  }

  /** Forgets the repairs so far, and prefers short pairs. */
  void restart() {
    Arrays.fill(penalties, 0);
    preferred.shorten(relaxation.meter);
    relaxation.forgetLastRun();
  }

  /**
   * Plays the board up to {@code nodes} times. Returns true if the relaxation now holds a solution.
   */
  boolean search(long nodes) {
    for (long node = 0; node < nodes; node++) {
      relaxation.meter.node();
      relaxation.playAgain();
      if (relaxation.goneCount == relaxation.tiles.count) {
        return true;
      }
      repair();
    }
    return false;
  }

  private void repair() {
    List<LoneStep> steps =
        relaxation.loneSteps(
            (tile, mate) -> preferred.cost(tile, mate) + penalties[slot(tile, mate)]);
    steps.replaceAll(this::discounted);
    steps.sort(Comparator.comparingInt(LoneStep::price));
    BitSet repaired = new BitSet();
    for (LoneStep step : steps) {
      int family = relaxation.tiles.family(step.tile());
      if (step.price() <= steps.get(0).price() + PRICE_WINDOW && !repaired.get(family)) {
        repaired.set(family);
        preferred.pair(step.tile(), step.partner());
        penalties[slot(step.tile(), step.partner())] += PENALTY;
      }
    }
  }

  private LoneStep discounted(LoneStep step) {
    int discount = (int) (DISCOUNT * Math.sqrt(relaxation.released(step.tile(), MOST_RELEASED)));
    return new LoneStep(step.tile(), step.partner(), step.price() - discount + random.below(NOISE));
  }

  private static int slot(int tile, int mate) {
    long pair = (long) Math.min(tile, mate) << Integer.SIZE | Math.max(tile, mate);
    return (int) SplitMix.mix(pair) & (PENALTY_SLOTS - 1);
  }
}
