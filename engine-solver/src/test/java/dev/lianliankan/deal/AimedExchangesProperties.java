package dev.lianliankan.deal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Storage;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AimedExchangesProperties {
  private static final int PLACES = 48;
  private static final int FACES = 6;
  private static final Palette PALETTE =
      Storage.palette(Dealer.of(6, 8).withFaceCount(FACES).dealPlain(1));

  private int[] links = new int[0];

  @Property(seed = "1", tries = 100)
  void anExchangeGainsWhatCountingTheLinksShows(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int groupSize) {
    SplitMix random = new SplitMix(seed);
    Exchanges exchanges = randomBoard(groupSize, random);
    AimedExchanges aimed = new AimedExchanges(exchanges, PALETTE, List.of(links));
    for (int i = 0; i < 20; i++) {
      int group = random.below(exchanges.groupCount);
      int other = random.below(exchanges.groupCount);
      if (exchanges.codeOf(group) != exchanges.codeOf(other)) {
        long expected = countMoves(exchanges) + aimed.gain(group, other);
        aimed.exchange(group, other);
        assertThat(countMoves(exchanges)).isEqualTo(expected);
      }
    }
  }

  @Property(seed = "2", tries = 100)
  void theMovesChangeByAboutTheWantedShare(@ForAll long seed, @ForAll boolean easier) {
    SplitMix random = new SplitMix(seed);
    Exchanges exchanges = randomBoard(1, random);
    double before = countMoves(exchanges);
    double share = easier ? 0.2 : -0.2;
    new AimedExchanges(exchanges, PALETTE, List.of(links)).changeMovesBy(share, random);
    assertThat((countMoves(exchanges) / before - 1) / share).isBetween(0.7, 1.3);
  }

  /** Also draws the links. */
  private Exchanges randomBoard(int groupSize, SplitMix random) {
    int[] places = random.shuffled(IntStream.range(0, PLACES).toArray());
    int[] codes = new int[PLACES];
    for (int i = 0; i < PLACES; i++) {
      codes[places[i]] = i / groupSize % FACES;
    }
    links = IntStream.range(0, 1000).map(i -> random.below(PLACES)).toArray();
    return new Exchanges(codes, places, groupSize);
  }

  private long countMoves(Exchanges exchanges) {
    return IntStream.range(0, links.length / 2)
        .filter(i -> exchanges.codes[links[2 * i]] == exchanges.codes[links[2 * i + 1]])
        .count();
  }
}
