package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.SplitMix;

/**
 * Draws a random move of a {@link Bitboard} without listing the moves. It tests the matching pairs
 * in random order, and the first that is linked is as likely as any other.
 */
public final class PairDraw {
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
        all.add(Bitboard.pair(tile, mate));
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
      int tile = Bitboard.first(pairs[untried]);
      int mate = Bitboard.second(pairs[untried]);
      if (board.choosable[tile] && board.choosable[mate]) {
        if (board.linked(board.cellOf[tile], board.cellOf[mate])) {
          return board.move(pairs[untried]);
        }
      } else if (board.gone[tile] || board.gone[mate]) {
        SplitMix.swap(pairs, untried, --left);
      }
    }
    return MoveFinder.NONE;
  }
}
