package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;

/**
 * Draws a random move of a {@link Bitboard} without listing the moves. It tests the matching pairs
 * in random order, and the first that is linked is as likely as any other.
 */
public final class PairDraw {
  private static final int TILE_BITS = 16;
  private static final int TILE_MASK = (1 << TILE_BITS) - 1;

  private final Bitboard board;

  /** Every matching pair of tiles. Those from {@link #left} on have lost a tile. */
  private final int[] pairs;

  private int left;

  PairDraw(Bitboard board, NumberedPieces pieces) {
    this.board = board;
    IntList all = new IntList((int) pieces.pairCount);
    for (int tile = 1; tile < pieces.count; tile++) {
      for (int mate = Math.max(tile + 1, pieces.firstMate[tile]);
          mate < pieces.endOfMates[tile];
          mate++) {
        all.add(tile << TILE_BITS | mate);
      }
    }
    pairs = all.toArray();
    left = pairs.length;
  }

  /** Call this after loading the position, since tiles may have come back. */
  public void restart() {
    left = pairs.length;
  }

  /** A move, or {@link MoveFinder#NONE}. */
  public long next(SplitMix random) {
    for (int untried = left; untried > 0; ) {
      SplitMix.swap(pairs, random.below(untried), --untried);
      int tile = pairs[untried] >>> TILE_BITS;
      int mate = pairs[untried] & TILE_MASK;
      if (board.choosable[tile] && board.choosable[mate]) {
        int from = board.cellOf[tile];
        int to = board.cellOf[mate];
        if (board.linked(from, to)) {
          return MoveList.pack(from - Bitboard.RING, to - Bitboard.RING);
        }
      } else if (board.gone[tile] || board.gone[mate]) {
        SplitMix.swap(pairs, untried, --left);
      }
    }
    return MoveFinder.NONE;
  }
}
