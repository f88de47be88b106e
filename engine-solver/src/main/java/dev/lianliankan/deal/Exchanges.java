package dev.lianliankan.deal;

import dev.lianliankan.core.internal.SplitMix;

/**
 * Exchanges faces between <em>groups</em> of places. A group is one tile, or the two tiles of a
 * move of a solution, which then stays a solution.
 */
final class Exchanges {
  /** By place. */
  final int[] codes;

  final int groupCount;

  private final int[] places;
  private final int groupSize;

  /** The places of each group follow each other. The codes are copied. */
  Exchanges(int[] codes, int[] places, int groupSize) {
    this.codes = codes.clone();
    this.places = places;
    this.groupSize = groupSize;
    groupCount = places.length / groupSize;
  }

  /** The group of each place. */
  int[] groupsByPlace() {
    int[] groups = new int[codes.length];
    for (int i = 0; i < places.length; i++) {
      groups[places[i]] = i / groupSize;
    }
    return groups;
  }

  /** The code of a group's first tile. */
  int codeOf(int group) {
    return codes[places[groupSize * group]];
  }

  void exchange(int group, int other) {
    for (int i = 0; i < groupSize; i++) {
      SplitMix.swap(codes, places[groupSize * group + i], places[groupSize * other + i]);
    }
  }

  void exchangeAtRandom(int count, SplitMix random) {
    for (int i = 0; i < count && groupCount > 0; i++) {
      exchange(random.below(groupCount), random.below(groupCount));
    }
  }
}
