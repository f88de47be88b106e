package dev.lianliankan.search.internal.gravity;

import java.util.Arrays;

/**
 * A set of well-mixed longs, by open addressing. It cannot tell apart two that differ in bit 63.
 */
final class SeenHashes {
  private long[] slots = new long[64];
  private int size;

  int size() {
    return size;
  }

  void clear() {
    Arrays.fill(slots, 0);
    size = 0;
  }

  /** Returns whether the hash is new. */
  boolean add(long hash) {
    if (2 * size >= slots.length) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long entry : old) {
        if (entry != 0) {
          slots[slotOf(entry)] = entry;
        }
      }
    }
    long entry = hash | Long.MIN_VALUE;
    int slot = slotOf(entry);
    if (slots[slot] == entry) {
      return false;
    }
    slots[slot] = entry;
    size++;
    return true;
  }

  private int slotOf(long entry) {
    int mask = slots.length - 1;
    int slot = (int) entry & mask;
    while (slots[slot] != 0 && slots[slot] != entry) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
