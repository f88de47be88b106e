package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;
import java.util.List;

/**
 * Clears a board as far as the allowed pairs let it, under a relaxed rule: when no move is left, a
 * tile may <em>cheat</em>, and leave alone by linking to the place of a partner that has gone. If
 * even that sticks, no allowed pairing clears the board. If it needs no cheat, it is a solution.
 *
 * <p>One run differs little from the last, so each takes the tiles in the order in which they last
 * left, and tries the partner they last left with first.
 */
final class Clearing {
  private static final int NOBODY = -1;

  private final Tiles tiles;
  private final Field field;
  private final Partners partners;
  private final Meter meter;
  private final int costOfLink;

  /** The tiles that have left, in order, and from {@link #gone} on the others. */
  private final int[] order;

  private int gone;

  /** The tiles that had not left after the last pass, in their order of the last run. */
  private final int[] waiting;

  private int waitingCount;
  private final int[] lastPartner;
  private final boolean[] cheated;
  private final long[] lifted;

  /** The tiles that this pass has looked from and found exposed, and that are still there. */
  private final long[] exposed;

  private boolean hasHistory;

  Clearing(Tiles tiles, Field field, Partners partners, Meter meter) {
    this.tiles = tiles;
    this.field = field;
    this.partners = partners;
    this.meter = meter;
    costOfLink = field.costOfLink();
    order = new int[tiles.count];
    Arrays.setAll(order, tile -> tile);
    waiting = new int[tiles.count];
    lastPartner = new int[tiles.count];
    Arrays.fill(lastPartner, NOBODY);
    cheated = new boolean[tiles.count];
    lifted = new long[(tiles.count >> 6) + 1];
    exposed = new long[lifted.length];
  }

  /** Lets the first run try these moves first. Those that do not fit the board are passed over. */
  void follow(List<Move> guide) {
    int placed = 0;
    for (Move move : guide) {
      meter.work(8);
      int tile = tiles.at(move.first());
      int other = tiles.at(move.second());
      if (tile >= 0
          && other >= 0
          && tile != other
          && tiles.isMate(tile, other)
          && lastPartner[tile] == NOBODY
          && lastPartner[other] == NOBODY) {
        lastPartner[tile] = other;
        lastPartner[other] = tile;
        order[placed++] = tile;
        order[placed++] = other;
        hasHistory = true;
      }
    }
    for (int tile = 0; tile < tiles.count; tile++) {
      if (lastPartner[tile] == NOBODY) {
        order[placed++] = tile;
      }
    }
  }

  /**
   * Clears from the start, and returns whether every tile left.
   *
   * @param weights by family: the lightest is the first to cheat
   */
  boolean run(double[] weights) {
    field.reset();
    Arrays.fill(lifted, 0);
    System.arraycopy(order, 0, waiting, 0, order.length);
    waitingCount = order.length;
    gone = 0;
    boolean progress = true;
    while (progress && gone < order.length) {
      progress =
          (hasHistory && passAsBefore()) || pass(/* mayCheat= */ false) || cheatOnce(weights);
    }
    hasHistory = true;
    System.arraycopy(waiting, 0, order, gone, order.length - gone);
    return gone == order.length;
  }

  /** Repeats each step of the last run that is still open. */
  private boolean passAsBefore() {
    int before = gone;
    int kept = 0;
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      if (isGone(tile)) {
        continue;
      }
      int partner = lastPartner[tile];
      if (partner != NOBODY
          && (cheated[tile] || !isGone(partner))
          && partners.allows(tile, partner)
          && isLinked(tile, partner)) {
        leave(tile, partner);
      } else {
        waiting[kept++] = tile;
      }
    }
    waitingCount = kept;
    return gone > before;
  }

  /** Takes every step it meets. A pair is tested once, when the later of its tiles is reached. */
  private boolean pass(boolean mayCheat) {
    int before = gone;
    int kept = 0;
    Arrays.fill(exposed, 0);
    meter.work(waitingCount);
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      if (isGone(tile)) {
        continue;
      }
      if (field.look(tile) || tiles.besideMate[tile]) {
        int partner = linkedAmong(exposed, tile);
        if (partner == NOBODY && mayCheat) {
          partner = linkedPlace(tile);
        }
        if (partner != NOBODY) {
          exposed[partner >> 6] &= ~(1L << partner);
          if (mayCheat) {
            liftWith(tile, partner);
          } else {
            leave(tile, partner);
          }
          continue;
        }
        exposed[tile >> 6] |= 1L << tile;
      }
      waiting[kept++] = tile;
    }
    waitingCount = kept;
    return gone > before;
  }

  private boolean cheatOnce(double[] weights) {
    int best = NOBODY;
    int bestPlace = NOBODY;
    double lightest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < waitingCount; i++) {
      int tile = waiting[i];
      if ((exposed[tile >> 6] >>> tile & 1) != 0 && weights[tiles.family(tile)] < lightest) {
        int place = linkedPlace(tile);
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

  private int linkedAmong(long[] candidates, int tile) {
    for (int word = partners.firstWord(tile), last = partners.lastWord(tile);
        word <= last;
        word++) {
      for (long bits = partners.word(tile, word) & candidates[word]; bits != 0; bits &= bits - 1) {
        int other = word << 6 | Long.numberOfTrailingZeros(bits);
        meter.work(costOfLink);
        if (field.linked(tile, other)) {
          return other;
        }
      }
    }
    return NOBODY;
  }

  /** A partner that has gone, and to whose place the tile is linked. */
  private int linkedPlace(int tile) {
    for (int word = partners.firstWord(tile), last = partners.lastWord(tile);
        word <= last;
        word++) {
      for (long bits = partners.word(tile, word) & lifted[word]; bits != 0; bits &= bits - 1) {
        int other = word << 6 | Long.numberOfTrailingZeros(bits);
        meter.work(costOfLink);
        field.look(other);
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

  private void leave(int tile, int partner) {
    lastPartner[tile] = partner;
    cheated[tile] = isGone(partner);
    if (!cheated[tile]) {
      lastPartner[partner] = tile;
      cheated[partner] = false;
    }
    liftWith(tile, partner);
  }

  private void liftWith(int tile, int partner) {
    lift(tile);
    if (!isGone(partner)) {
      lift(partner);
    }
  }

  private void lift(int tile) {
    field.toggle(tile);
    lifted[tile >> 6] |= 1L << tile;
    order[gone++] = tile;
  }

  private boolean isGone(int tile) {
    return (lifted[tile >> 6] >>> tile & 1) != 0;
  }

  /** After a run that stuck: whether allowing this pair would let one more tile leave. */
  boolean wouldOpen(int tile, int other) {
    return isGone(tile) ? !isGone(other) && isLinked(other, tile) : isLinked(tile, other);
  }

  /**
   * After a run that stuck, and with more pairs allowed: whether the rest can leave. If so it is
   * put back; if not, the run is now stuck further on.
   */
  boolean wouldClear() {
    int start = gone;
    int[] rest = Arrays.copyOfRange(order, start, order.length);
    System.arraycopy(rest, 0, waiting, 0, rest.length);
    waitingCount = rest.length;
    boolean progress = true;
    while (progress && gone < order.length) {
      progress = pass(/* mayCheat= */ true);
    }
    if (gone < order.length) {
      System.arraycopy(waiting, 0, order, gone, order.length - gone);
      return false;
    }
    for (int tile : rest) {
      field.toggle(tile);
      lifted[tile >> 6] ^= 1L << tile;
    }
    gone = start;
    return true;
  }

  /** After a run that cleared: the first cheat in the heaviest family that cheated, or -1. */
  int heaviestCheat(double[] weights) {
    int best = NOBODY;
    for (int tile : order) {
      if (cheated[tile]
          && (best == NOBODY || weights[tiles.family(tile)] > weights[tiles.family(best)])) {
        best = tile;
      }
    }
    return best;
  }

  int partnerOf(int tile) {
    return lastPartner[tile];
  }

  /** After a run that cleared without a cheat: its moves. */
  long[] solution() {
    long[] moves = new long[order.length / 2];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = MoveList.pack(tiles.cell[order[2 * i]], tiles.cell[order[2 * i + 1]]);
    }
    return moves;
  }

  /** After a run that stuck: the cells of the tiles that are left, in order. */
  int[] stuckCells() {
    int[] cells = new int[order.length - gone];
    Arrays.setAll(cells, i -> tiles.cell[order[gone + i]]);
    Arrays.sort(cells);
    return cells;
  }
}
