package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;
import java.util.List;

/**
 * Clears a board as far as the allowed pairs let it, under a relaxed rule: when no move is left, a
 * tile may <em>cheat</em>, and leave alone by linking to the place of a partner that has gone. If
 * even that sticks, no allowed pairing clears the board. If it needs no cheat, it is a solution.
 *
 * <p>A run prefers the pairs of the run before, so that the search keeps what already works.
 */
abstract class Clearing {
  static final int NOBODY = -1;

  /**
   * A trial in which so many more tiles leave is taken to clear the board. At worst that lengthens
   * a clause.
   */
  static final int CONVINCING_PROGRESS = 10;

  final Tiles tiles;
  final Meter meter;

  /** The tiles that have left, in order, up to {@link #gone}. */
  final int[] order;

  final int[] lastPartner;
  final boolean[] cheated;
  final long[] lifted;
  int gone;

  Clearing(Tiles tiles, Meter meter) {
    this.tiles = tiles;
    this.meter = meter;
    order = new int[tiles.count];
    lastPartner = new int[tiles.count];
    Arrays.fill(lastPartner, NOBODY);
    cheated = new boolean[tiles.count];
    lifted = new long[(tiles.count >> 6) + 1];
  }

  /** Rules a pair out, or in again. */
  abstract void toggle(int tile, int other);

  /**
   * Clears from the start, and returns false if it sticks. After a cheat, any run but the first may
   * end early and return true.
   *
   * @param weights by family: the lightest is the first to cheat
   */
  abstract boolean run(double[] weights);

  /** After a run that stuck: whether this pair, if allowed, would let one more tile leave. */
  abstract boolean wouldOpen(int tile, int other);

  /**
   * After a run that stuck, and with more pairs allowed: whether the rest seems to clear. If so, it
   * is put back. If not, the run is now certainly stuck, perhaps further on.
   */
  abstract boolean wouldClear();

  /**
   * Lets the first run prefer the pairs in {@link #lastPartner}, which are so many in the order.
   */
  abstract void preferFirst(int count);

  /** Lets the first run try these moves first. Those that do not fit the board are passed over. */
  final void follow(List<Move> guide) {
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
      }
    }
    preferFirst(placed);
  }

  /** Lifts a tile off the geometry. */
  abstract void vacate(int tile);

  /** A step of a run: a move, or a cheat if the partner has gone. */
  final void leave(int tile, int partner) {
    lastPartner[tile] = partner;
    cheated[tile] = isGone(partner);
    if (!cheated[tile]) {
      lastPartner[partner] = tile;
      cheated[partner] = false;
    }
    liftWith(tile, partner);
  }

  /** A step of a trial, which the next run does not remember. */
  final void liftWith(int tile, int partner) {
    lift(tile);
    if (!isGone(partner)) {
      lift(partner);
    }
  }

  private void lift(int tile) {
    lifted[tile >> 6] |= 1L << tile;
    order[gone++] = tile;
    vacate(tile);
  }

  final boolean isGone(int tile) {
    return (lifted[tile >> 6] >>> tile & 1) != 0;
  }

  /** Counts only the first so many tiles of the order as gone. */
  final void keepGone(int count) {
    while (gone > count) {
      int tile = order[--gone];
      lifted[tile >> 6] ^= 1L << tile;
    }
  }

  /** After a run that cleared: the first cheat in the heaviest family that cheated, or NOBODY. */
  final int heaviestCheat(double[] weights) {
    int best = NOBODY;
    for (int i = 0; i < gone; i++) {
      int tile = order[i];
      if (cheated[tile]
          && (best == NOBODY || weights[tiles.family(tile)] > weights[tiles.family(best)])) {
        best = tile;
      }
    }
    return best;
  }

  /** After a run that cleared without a cheat: its moves. */
  final long[] solution() {
    long[] moves = new long[order.length / 2];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = MoveList.pack(tiles.cell[order[2 * i]], tiles.cell[order[2 * i + 1]]);
    }
    return moves;
  }

  /** After a run that stuck: the cells of the tiles that are left, in order. */
  final int[] stuckCells() {
    int[] cells = new int[order.length - gone];
    for (int tile = 0, found = 0; tile < order.length; tile++) {
      if (!isGone(tile)) {
        cells[found++] = tiles.cell[tile];
      }
    }
    Arrays.sort(cells);
    return cells;
  }
}
