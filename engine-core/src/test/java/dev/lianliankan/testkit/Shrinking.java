package dev.lianliankan.testkit;

import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A value that shrinks by what it is, not by how it was generated: a board can lose a column. */
record Shrinking<T>(T value, Function<T, Stream<T>> simpler, Function<T, ShrinkingDistance> measure)
    implements Shrinkable<T> {

  static <T> Arbitrary<T> arbitrary(
      Function<Random, T> generator,
      Function<T, Stream<T>> simpler,
      Function<T, ShrinkingDistance> measure) {
    return Arbitraries.fromGenerator(
        random -> new Shrinking<>(generator.apply(random), simpler, measure));
  }

  @Override
  public Stream<Shrinkable<T>> shrink() {
    return simpler.apply(value).map(next -> new Shrinking<>(next, simpler, measure));
  }

  @Override
  public ShrinkingDistance distance() {
    return measure.apply(value);
  }
}
