package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SplitMixTest {
  @Test
  void isSplitMix64AsTheJdkHasIt() {
    SplitMix random = new SplitMix(1234567);
    SplittableRandom jdk = new SplittableRandom(1234567);
    for (int i = 0; i < 100; i++) {
      assertThat(random.next()).isEqualTo(jdk.nextLong());
    }
  }

  @Test
  void shufflesEvenly() {
    SplitMix random = new SplitMix(1);
    Map<List<Integer>, Integer> counts = new HashMap<>();
    for (int i = 0; i < 6000; i++) {
      int[] order = random.shuffled(new int[] {0, 1, 2});
      counts.merge(List.of(order[0], order[1], order[2]), 1, Integer::sum);
    }
    assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 1000) < 100);
  }
}
