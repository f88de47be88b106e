package dev.lianliankan.search.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.internal.util.LongList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LostPositionsTest {
  private final LostPositions lost = new LostPositions();

  private static LongList key(long... words) {
    LongList key = new LongList();
    LongStream.of(words).forEach(key::add);
    return key;
  }

  @Test
  void holdsExactlyWhatWasAddedAsItGrows() {
    Set<List<Long>> added = new HashSet<>();
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      long[] words = random.longs(1 + random.nextInt(3), 0, 30).toArray();
      boolean isNew = added.add(LongStream.of(words).boxed().toList());
      assertThat(lost.contains(key(words))).isEqualTo(!isNew);
      if (isNew) {
        lost.add(key(words));
      }
    }
    assertThat(added.size()).isBetween(1000, 4000);
  }

  @Test
  void tellsApartKeysWithOneHash() {
    long gap = LostPositions.hashOf(key(1)) - LostPositions.hashOf(key(2));
    LongList one = key(1, 0);
    LongList other = key(2, gap);
    assertThat(LostPositions.hashOf(other)).isEqualTo(LostPositions.hashOf(one));
    lost.add(one);
    assertThat(lost.contains(other)).isFalse();
    lost.add(other);
    assertThat(lost.contains(one) && lost.contains(other)).isTrue();
  }

  @Test
  void forgetsWhenItIsFullAndGoesOn() {
    List<LongList> keys =
        LongStream.range(0, 5)
            .mapToObj(i -> key(LongStream.range(i, i + LostPositions.MAX_WORDS / 4).toArray()))
            .toList();
    keys.forEach(lost::add);
    assertThat(keys).map(lost::contains).containsExactly(false, false, false, true, true);
  }
}
