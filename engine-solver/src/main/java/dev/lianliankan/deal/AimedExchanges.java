package dev.lianliankan.deal;

import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.SplitMix;

/** Chooses {@link Exchanges} by how many links of the {@link Bottlenecks} they turn into moves. */
final class AimedExchanges {
  /** It keeps a table of every two groups, so there must not be many more than this. */
  static final int MOST_GROUPS = 1024;

  private static final int MOST_EXCHANGES = 6;

  /** Each exchange is the best of so many random ones. */
  private static final int CHOICES = 500;

  /** The exchanges end once they have made this share of the wanted change. */
  private static final double ENOUGH = 0.75;

  private final Exchanges exchanges;
  private final int[] familyOf;

  // By group or by family, and then by group: the number of links between the two.
  private final int[][] linksToGroup;
  private final int[][] linksToFamily;

  /** The links that are moves before any exchange. */
  private int moves;

  /** The links are those of {@link Bottlenecks#links}. */
  AimedExchanges(Exchanges exchanges, Palette palette, Iterable<int[]> links) {
    this.exchanges = exchanges;
    familyOf = new int[exchanges.groupCount];
    for (int group = 0; group < familyOf.length; group++) {
      familyOf[group] = palette.family(exchanges.codeOf(group));
    }
    linksToGroup = new int[familyOf.length][familyOf.length];
    linksToFamily = new int[palette.familyCount()][familyOf.length];
    int[] groupOf = exchanges.groupsByPlace();
    for (int[] places : links) {
      count(places, groupOf);
    }
  }

  private void count(int[] places, int[] groupOf) {
    for (int i = 0; i < places.length; i += 2) {
      int group = groupOf[places[i]];
      int other = groupOf[places[i + 1]];
      moves += familyOf[group] == familyOf[other] ? 1 : 0;
      // No exchange parts the tiles of one group.
      if (group != other) {
        linksToGroup[group][other]++;
        linksToGroup[other][group]++;
        linksToFamily[familyOf[group]][other]++;
        linksToFamily[familyOf[other]][group]++;
      }
    }
  }

  /** Makes the bottlenecks' moves more by about this share, or fewer if it is negative. */
  void changeMovesBy(double share, SplitMix random) {
    double wanted = share * moves;
    int made = exchangeToGain(wanted, random);
    for (int count = 1; count < MOST_EXCHANGES && made / wanted < ENOUGH; count++) {
      made += exchangeToGain(wanted - made, random);
    }
  }

  /** Makes an exchange whose gain is near the wanted one, and returns that gain. */
  private int exchangeToGain(double wanted, SplitMix random) {
    int bestGroup = 0;
    int bestOther = 0;
    double leastMiss = Double.POSITIVE_INFINITY;
    for (int choice = 0; choice < CHOICES; choice++) {
      int group = random.below(familyOf.length);
      int other = random.below(familyOf.length);
      double miss = Math.abs(wanted - gain(group, other));
      if (miss < leastMiss && familyOf[group] != familyOf[other]) {
        leastMiss = miss;
        bestGroup = group;
        bestOther = other;
      }
    }
    int gain = gain(bestGroup, bestOther);
    exchange(bestGroup, bestOther);
    return gain;
  }

  /** How many more links would be moves if two groups of different families were exchanged. */
  int gain(int group, int other) {
    int[] toOwn = linksToFamily[familyOf[group]];
    int[] toOthers = linksToFamily[familyOf[other]];
    return toOwn[other]
        - toOwn[group]
        + toOthers[group]
        - toOthers[other]
        - 2 * linksToGroup[group][other];
  }

  void exchange(int group, int other) {
    for (int third = 0; third < familyOf.length; third++) {
      int difference = linksToGroup[other][third] - linksToGroup[group][third];
      linksToFamily[familyOf[group]][third] += difference;
      linksToFamily[familyOf[other]][third] -= difference;
    }
    SplitMix.swap(familyOf, group, other);
    exchanges.exchange(group, other);
  }
}
