package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;

/**
 * The clearing for any board and any rules. It passes over the tiles that have a free side until a
 * pass finds nothing; an enclosed tile sleeps until a neighbour leaves.
 */
final class ScanClearing extends Clearing {
  private final Field field;
  private final Partners partners;
  private final int costOfLink;

  private final int stride;

  /** By cell, with the ring: one more than the tile that sleeps there, or 0. */
  private final int[] sleepers;

  /** The tiles that are awake, and some that have left since the last pass. */
  private final int[] waiting;

  private int waitingCount;

  /** The tiles that this pass has looked from, and that are still there. */
  private final long[] exposed;

  private boolean hasHistory;

  ScanClearing(Board board, Tiles tiles, Meter meter) {
    super(tiles, meter);
    field = Field.of(board, tiles);
    partners = new Partners(tiles);
    costOfLink = field.costOfLink();
    stride = board.cols() + 2;
    sleepers = new int[(board.rows() + 2) * stride];
    waiting = new int[tiles.count + 1];
    exposed = new long[lifted.length];
  }

  @Override
  void preferFirst(int count) {
    hasHistory = count > 0;
  }

  @Override
  void toggle(int tile, int other) {
    partners.toggle(tile, other);
  }

  @Override
  void vacate(int tile) {
    field.toggle(tile);
    int index = indexOf(tile);
    wake(index - stride);
    wake(index - 1);
    wake(index + 1);
    wake(index + stride);
  }

  /** Writes in any case and counts only a sleeper, since a branch here could not be predicted. */
  private void wake(int index) {
    int sleeper = sleepers[index];
    sleepers[index] = 0;
    waiting[waitingCount] = sleeper - 1;
    waitingCount += -sleeper >>> 31;
  }

  private int indexOf(int tile) {
    return (MoveList.row(tiles.cell[tile]) + 1) * stride + MoveList.col(tiles.cell[tile]) + 1;
  }

  @Override
  boolean run(double[] weights) {
    field.reset();
    keepGone(0);
    awaitRest();
    boolean progress = true;
    while (progress && gone < order.length) {
      progress =
          (hasHistory && passAsBefore())
              || pass(/* trial= */ false, order.length)
              || cheat(weights);
    }
    hasHistory = true;
    return gone == order.length;
  }

  @Override
  boolean wouldOpen(int tile, int other) {
    return isGone(tile) ? !isGone(other) && isLinked(other, tile) : isLinked(tile, other);
  }

  @Override
  boolean wouldClear() {
    int start = gone;
    int enough = Math.min(order.length, start + CONVINCING_PROGRESS);
    awaitRest();
    boolean progress = true;
    while (progress && gone < enough) {
      progress = pass(/* trial= */ true, enough);
    }
    if (gone < enough) {
      return false;
    }
    for (int i = start; i < gone; i++) {
      field.toggle(order[i]);
    }
    keepGone(start);
    return true;
  }

  private void awaitRest() {
    meter.work(tiles.count);
    waitingCount = 0;
    for (int tile = 0; tile < tiles.count; tile++) {
      if (!isGone(tile)) {
        boolean awake = field.look(tile) || tiles.besideMate[tile];
        sleepers[indexOf(tile)] = awake ? 0 : tile + 1;
        waiting[waitingCount] = tile;
        waitingCount += awake ? 1 : 0;
      }
    }
  }

  /** Repeats each move of the last run that is still open. */
  private boolean passAsBefore() {
    int before = gone;
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      int partner = lastPartner[tile];
      if (partner != NOBODY
          && !isGone(tile)
          && !isGone(partner)
          && partners.allows(tile, partner)
          && isLinked(tile, partner)) {
        leave(tile, partner);
      }
    }
    return gone > before;
  }

  /**
   * Takes every move it meets, and in a trial every cheat, until enough tiles have gone. A pair is
   * tested once, when the later of its tiles is reached.
   */
  private boolean pass(boolean trial, int enough) {
    int before = gone;
    int kept = 0;
    Arrays.fill(exposed, 0);
    meter.work(waitingCount);
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      if (!isGone(tile) && !(gone < enough && step(tile, trial))) {
        waiting[kept++] = tile;
      }
    }
    waitingCount = kept;
    return gone > before;
  }

  private boolean step(int tile, boolean trial) {
    field.look(tile);
    int partner = linkedPartner(tile, /* ofTheGone= */ false);
    if (partner == NOBODY && trial) {
      partner = linkedPartner(tile, /* ofTheGone= */ true);
    }
    if (partner == NOBODY) {
      exposed[tile >> 6] |= 1L << tile;
      return false;
    }
    exposed[partner >> 6] &= ~(1L << partner);
    if (trial) {
      liftWith(tile, partner);
    } else {
      leave(tile, partner);
    }
    return true;
  }

  /** Follows a pass that found nothing, and so has looked from every tile. */
  private boolean cheat(double[] weights) {
    int best = NOBODY;
    int bestPlace = NOBODY;
    double lightest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      if (weights[tiles.family(tile)] < lightest) {
        int place = linkedPartner(tile, /* ofTheGone= */ true);
        if (place != NOBODY) {
          best = tile;
          bestPlace = place;
          lightest = weights[tiles.family(tile)];
        }
      }
    }
    if (best != NOBODY) {
      leave(best, bestPlace);
    }
    return best != NOBODY;
  }

  /** An allowed partner that the tile is linked to, among the gone tiles or the exposed ones. */
  private int linkedPartner(int tile, boolean ofTheGone) {
    long[] candidates = ofTheGone ? lifted : exposed;
    int last = partners.lastWord(tile);
    for (int word = partners.firstWord(tile); word <= last; word++) {
      for (long bits = partners.word(tile, word) & candidates[word]; bits != 0; bits &= bits - 1) {
        int other = word << 6 | Long.numberOfTrailingZeros(bits);
        meter.work(costOfLink);
        if (ofTheGone) {
          field.look(other);
        }
        if (field.linked(tile, other)) {
          return other;
        }
      }
    }
    return NOBODY;
  }

  private boolean isLinked(int tile, int other) {
    meter.work(costOfLink);
    if (!field.look(tile) && !tiles.besideMate[tile]) {
      return false;
    }
    field.look(other);
    return field.linked(tile, other);
  }
}
