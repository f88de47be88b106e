package dev.lianliankan.core.internal.util;

import java.util.Arrays;

/** A growing array of longs. */
public final class LongList {
  private long[] values;
  private int size;

  public LongList() {
    this(16);
  }

  public LongList(int capacity) {
    values = new long[Math.max(capacity, 2)];
  }

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + (size >> 1));
    }
    values[size++] = value;
  }

  /** Replaces the values by those of another list. */
  public void load(LongList source) {
    size = 0;
    for (int i = 0; i < source.size; i++) {
      add(source.values[i]);
    }
  }

  public long get(int index) {
    return values[index];
  }

  /** Removes and returns a value in constant time, by moving the last one into its place. */
  public long swapOut(int index) {
    long value = values[index];
    values[index] = values[--size];
    return value;
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  public long[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** Sorts the values and drops repeats. */
  public void sortDistinct() {
    Arrays.sort(values, 0, size);
    int kept = Math.min(size, 1);
    for (int i = 1; i < size; i++) {
      if (values[i] != values[kept - 1]) {
        values[kept++] = values[i];
      }
    }
    size = kept;
  }
}
