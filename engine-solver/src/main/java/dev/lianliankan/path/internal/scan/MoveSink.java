package dev.lianliankan.path.internal.scan;

import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.link.Links;

/** Receives moves in any order, some more than once, and says which ones it still wants. */
abstract class MoveSink {
  /** Moves whose first cell is later than this are of no use; below 0, none is. */
  int lastWanted = Integer.MAX_VALUE;

  abstract void accept(int cell, int other);

  final boolean isFull() {
    return lastWanted < 0;
  }

  /** Keeps every move. */
  static final class All extends MoveSink {
    final LongList moves = new LongList(32);
    private final Links links;
    private int nextSqueeze = 1 << 16;

    All(Links links) {
      this.links = links;
    }

    @Override
    void accept(int cell, int other) {
      moves.add(MoveList.pack(cell, other));
      if (moves.size() == nextSqueeze) {
        links.report(moves.size());
        moves.sortDistinct();
        nextSqueeze = Math.max(nextSqueeze, 2 * moves.size());
      }
    }

    long[] sorted() {
      moves.sortDistinct();
      return moves.toArray();
    }
  }

  /** Keeps moves until it has enough. */
  static final class Some extends MoveSink {
    private final int enough;
    final LongList moves = new LongList();

    Some(int enough) {
      this.enough = enough;
    }

    @Override
    void accept(int cell, int other) {
      moves.add(MoveList.pack(cell, other));
      lastWanted = moves.size() < enough ? lastWanted : -1;
    }
  }

  /** Keeps the earliest move, or stops at the first it is given. */
  static final class One extends MoveSink {
    private final boolean earliest;
    long move = MoveFinder.NONE;

    One(boolean earliest) {
      this.earliest = earliest;
    }

    @Override
    void accept(int cell, int other) {
      move = Math.min(move, MoveList.pack(cell, other));
      lastWanted = earliest ? MoveList.first(move) : -1;
    }
  }
}
