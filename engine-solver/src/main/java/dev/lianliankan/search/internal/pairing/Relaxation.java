package dev.lianliankan.search.internal.pairing;

import static dev.lianliankan.path.internal.NumberedTiles.NONE;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Traits;
import dev.lianliankan.path.internal.NumberedTiles;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Clears a board as far as the allowed pairs let it, under a relaxed rule: when no move is left, a
 * tile may leave <em>alone</em>, by linking to the cell of a partner that has gone. If even that
 * sticks, no allowed pairing clears the board. If no tile leaves alone, it is a solution.
 *
 * <p>A run prefers the pairs of the run before, so that the search keeps what already works.
 */
abstract class Relaxation {
  /**
   * Once this many more tiles have left, {@link #wouldClear} assumes that all would. If that is
   * wrong, a learned clause is longer than it need be, but still true.
   */
  static final int CONVINCING_PROGRESS = 6;

  final NumberedTiles tiles;
  final Meter meter;
  private final @Nullable Locks locks;

  /** The tiles that have left, in order, up to {@link #goneCount}. */
  final int[] order;

  /** By tile: the one that it last left with, or whose cell it linked to. */
  final int[] lastPartner;

  final boolean[] leftAlone;
  final long[] gone;
  int goneCount;

  /** How many tiles of the order the last run removed. Any after them were removed by trials. */
  int runLength;

  Relaxation(NumberedTiles tiles, Meter meter) {
    this.tiles = tiles;
    this.meter = meter;
    locks = Traits.hasOnlyPlainTiles(tiles.board) ? null : new Locks(tiles, this);
    order = new int[tiles.count];
    lastPartner = new int[tiles.count];
    Arrays.fill(lastPartner, NONE);
    leftAlone = new boolean[tiles.count];
    gone = new long[(tiles.count >> 6) + 1];
  }

  /** Rules a pair out, or in again. */
  abstract void toggle(int tile, int other);

  /**
   * Clears the board, and returns false if it sticks. Once a tile has left alone, any run but the
   * first may end early and return true.
   *
   * @param activity by family: the least active is the first to leave alone
   */
  abstract boolean run(double[] activity);

  /** After a run that stuck: whether this pair, if allowed, would let one more tile leave. */
  abstract boolean wouldOpen(int tile, int other);

  /**
   * After a run that stuck, and with more pairs allowed: whether the rest seems to clear. If so, it
   * is put back. If not, the run is now certainly stuck, perhaps further on.
   */
  abstract boolean wouldClear();

  /** Whether a move of the last run is still wanted. */
  abstract boolean mayRepeat(int tile, int other);

  /** Lets the first run prefer the pairs in the first {@code count} tiles of the order. */
  abstract void preferFirst(int count);

  abstract void setPresent(int tile, boolean present);

  /** See {@link Locks}. */
  abstract void setLocked(int tile, boolean locked);

  /** Whether a cell blocks paths. */
  abstract void setOccupied(int cell, boolean occupied);

  /**
   * Lets the first run try these moves first. Those that do not fit the board are passed over. The
   * moves may begin on an earlier board, so in a stack they are matched up from the bottom.
   */
  final void follow(List<Move> guide) {
    if (guide.isEmpty()) {
      return;
    }
    int[] visitsLeft = new int[tiles.indexCount()];
    for (Move move : guide) {
      visitsLeft[indexOf(move.first())]++;
      visitsLeft[indexOf(move.second())]++;
    }
    int placed = 0;
    for (Move move : guide) {
      meter.work(8);
      int tile = tiles.above(indexOf(move.first()), --visitsLeft[indexOf(move.first())]);
      int other = tiles.above(indexOf(move.second()), --visitsLeft[indexOf(move.second())]);
      if (tile != NONE
          && other != NONE
          && tile != other
          && tiles.isMate(tile, other)
          && lastPartner[tile] == NONE
          && lastPartner[other] == NONE) {
        lastPartner[tile] = other;
        lastPartner[other] = tile;
        order[placed++] = tile;
        order[placed++] = other;
      }
    }
    preferFirst(placed);
  }

  /** Positions off the board count as a corner of the ring, which has no tile. */
  private int indexOf(Position position) {
    return tiles.board.contains(position) ? tiles.index(MoveList.cell(position)) : 0;
  }

  /** How many tiles the last run removed before one left alone, or by a move not to repeat. */
  final int validPrefix() {
    int valid = 0;
    while (valid < runLength
        && !leftAlone[order[valid]]
        && mayRepeat(order[valid], order[valid + 1])) {
      valid += 2;
    }
    return valid;
  }

  /** A step of a run: a move, unless the partner has gone. */
  final void leave(int tile, int partner) {
    lastPartner[tile] = partner;
    leftAlone[tile] = isGone(partner);
    if (!leftAlone[tile]) {
      lastPartner[partner] = tile;
      leftAlone[partner] = false;
    }
    removeBoth(tile, partner);
  }

  /** A step of a trial, which the next run does not remember. */
  final void removeBoth(int tile, int partner) {
    remove(tile);
    if (!isGone(partner)) {
      remove(partner);
    }
  }

  final void remove(int tile) {
    order[goneCount++] = tile;
    change(tile, /* present= */ false);
  }

  /** Puts back all but the first {@code count} tiles of the order. */
  final void undoTo(int count) {
    while (goneCount > count) {
      change(order[--goneCount], /* present= */ true);
    }
  }

  private void change(int tile, boolean present) {
    gone[tile >> 6] ^= 1L << tile;
    setPresent(tile, present);
    if (locks == null) {
      setOccupied(tiles.cell[tile], present);
    } else {
      locks.setPresent(tile, present);
    }
  }

  final boolean isLocked(int tile) {
    return locks != null && locks.isLocked(tile);
  }

  final boolean isGone(int tile) {
    return contains(gone, tile);
  }

  static boolean contains(long[] set, int member) {
    return (set[member >> 6] >>> member & 1) != 0;
  }

  /** After a run: the first tile that left alone of the most active such family, or NONE. */
  final int mostActiveLoneTile(double[] activity) {
    int best = NONE;
    for (int i = 0; i < goneCount; i++) {
      int tile = order[i];
      if (leftAlone[tile]
          && (best == NONE || activity[tiles.family(tile)] > activity[tiles.family(best)])) {
        best = tile;
      }
    }
    return best;
  }

  /** After a run that cleared with no tile alone: its moves. */
  final long[] solution() {
    long[] moves = new long[order.length / 2];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = MoveList.pack(tiles.cell[order[2 * i]], tiles.cell[order[2 * i + 1]]);
    }
    return moves;
  }

  /** After a run that stuck: the cells that still hold a tile, in reading order. */
  final int[] stuckCells() {
    int[] cells = new int[order.length - goneCount];
    int count = 0;
    for (int index = 0; index < tiles.indexCount(); index++) {
      int bottom = tiles.above(index, 0);
      if (bottom != NONE && !isGone(bottom)) {
        cells[count++] = tiles.cell[bottom];
      }
    }
    // On the largest board a second copy would not fit the stated memory.
    return count == cells.length ? cells : Arrays.copyOf(cells, count);
  }
}
