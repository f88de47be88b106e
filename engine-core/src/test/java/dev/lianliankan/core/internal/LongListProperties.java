package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Ordering;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LongListProperties {
  /** Few different values, so that some repeat, and enough of them for both ways of sorting. */
  @Provide
  Arbitrary<List<Long>> values() {
    return Arbitraries.longs().between(-40, 40).list().ofMaxSize(150);
  }

  @Property(seed = "1")
  void sortsAndDropsRepeats(@ForAll("values") List<Long> values) {
    LongList list = listOf(values);
    list.sortDistinct();
    assertThat(Longs.asList(list.toArray())).containsExactlyElementsOf(new TreeSet<>(values));
  }

  @Property(seed = "2")
  void sortsWhatFollowsASortedStart(
      @ForAll("values") List<Long> start, @ForAll("values") List<Long> rest) {
    LongList list = listOf(Ordering.natural().sortedCopy(start));
    rest.forEach(list::add);
    list.sortAfter(start.size());
    assertThat(Longs.asList(list.toArray()))
        .isEqualTo(Ordering.natural().sortedCopy(Iterables.concat(start, rest)));
  }

  @Property(seed = "3")
  void loadsACopyOfAnotherList(
      @ForAll("values") List<Long> old, @ForAll("values") List<Long> values) {
    LongList list = listOf(old);
    LongList source = listOf(values);
    list.load(source);
    source.sortDistinct();
    assertThat(Longs.asList(list.toArray())).isEqualTo(values);
  }

  @Example
  void theLastValueFillsThePlaceOfOneThatIsSwappedOut() {
    LongList list = listOf(List.of(5L, 6L, 7L));
    assertThat(list.swapOut(0)).isEqualTo(5);
    assertThat(list.size()).isEqualTo(2);
    assertThat(list.get(0)).isEqualTo(7);
  }

  private static LongList listOf(List<Long> values) {
    LongList list = new LongList(0);
    values.forEach(list::add);
    return list;
  }
}
