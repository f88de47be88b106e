package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.internal.util.IntList;

/** One game as a policy sees it: at each step, the pairs that were on offer and the one taken. */
final class Choices {
  /** The steps after so many offers are counted, and not kept. */
  private static final int MAX_OFFERS = 1 << 18;

  private final IntList offers = new IntList();

  // By step: where its offers end, and the pair that it took.
  private final IntList ends = new IntList();
  private final IntList taken = new IntList();

  private int length;

  void clear() {
    offers.truncate(0);
    ends.truncate(0);
    taken.truncate(0);
    length = 0;
  }

  void add(IntList offered, int pair) {
    length++;
    if (offered.size() > 1 && offers.size() + offered.size() <= MAX_OFFERS) {
      for (int i = 0; i < offered.size(); i++) {
        offers.add(offered.get(i));
      }
      ends.add(offers.size());
      taken.add(pair);
    }
  }

  /** The moves that the game lasted. */
  int length() {
    return length;
  }

  /** The steps that were kept. One with no choice teaches nothing, and is not. */
  int steps() {
    return ends.size();
  }

  /** Where the offers of a step start, which is where those of the step before end. */
  int start(int step) {
    return step == 0 ? 0 : ends.get(step - 1);
  }

  int offer(int index) {
    return offers.get(index);
  }

  int taken(int step) {
    return taken.get(step);
  }
}
