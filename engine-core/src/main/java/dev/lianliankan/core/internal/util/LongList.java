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

  /** Sets the size, and returns the array for the caller to fill. */
  public long[] resize(int newSize) {
    if (newSize > values.length) {
      values = new long[newSize + (newSize >> 1)];
    }
    size = newSize;
    return values;
  }

  /** What sorting would put at an index, for distinct values of 0 or more. It reorders them. */
  public long select(int index) {
    int low = 0;
    int high = size - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      long pivot = values[middle];
      values[middle] = values[high];
      int smaller = low;
      // It swaps in any case and counts by the sign, since a branch could not be predicted.
      for (int i = low; i < high; i++) {
        long value = values[i];
        values[i] = values[smaller];
        values[smaller] = value;
        smaller += (int) ((value - pivot) >>> 63);
      }
      values[high] = values[smaller];
      values[smaller] = pivot;
      if (index == smaller) {
        return pivot;
      }
      low = index > smaller ? smaller + 1 : low;
      high = index < smaller ? smaller - 1 : high;
    }
    return values[index];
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
