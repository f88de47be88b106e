package dev.lianliankan.path.internal.state;

import dev.lianliankan.core.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The move lists of recent positions of one {@link BitboardShape}. A hash picks the slot; the
 * cells, compared whole, say whether it holds this position.
 */
final class MoveCache {
  private static final int MAX_SLOTS = 1 << 10;
  private static final int MAX_CELLS = 1 << 20;
  private static final int MAX_MOVES_PER_SLOT = 128;

  private final @Nullable Slot[] slots;

  private static final class Slot {
    final short[] cells;
    final LongList moves = new LongList();

    Slot(int cellCount) {
      cells = new short[cellCount];
    }
  }

  MoveCache(int cellCount) {
    slots = new Slot[Math.min(MAX_SLOTS, Integer.highestOneBit(MAX_CELLS / cellCount))];
  }

  /** Replaces the list by this position's moves, if they are known. Returns whether they are. */
  boolean recall(long hash, short[] cells, LongList moves) {
    Slot slot = slots[(int) hash & (slots.length - 1)];
    if (slot == null || !Arrays.equals(slot.cells, cells)) {
      return false;
    }
    moves.load(slot.moves);
    return true;
  }

  void remember(long hash, short[] cells, LongList moves) {
    if (moves.size() > MAX_MOVES_PER_SLOT) {
      return;
    }
    int index = (int) hash & (slots.length - 1);
    Slot slot = slots[index];
    if (slot == null) {
      slot = new Slot(cells.length);
      slots[index] = slot;
    }
    System.arraycopy(cells, 0, slot.cells, 0, cells.length);
    slot.moves.load(moves);
  }
}
