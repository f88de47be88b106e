package dev.lianliankan.bench.jmh;

import java.util.ArrayList;
import java.util.List;

/** Inputs that are handed out in turn, round and round. */
final class Cycle<T> {
  private final List<T> items;
  private int next;

  Cycle(List<T> items) {
    this.items = new ArrayList<>(items);
  }

  T next() {
    T item = items.get(next++);
    if (next == items.size()) {
      next = 0;
    }
    return item;
  }
}
