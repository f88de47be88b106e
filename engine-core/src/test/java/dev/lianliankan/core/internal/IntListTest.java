package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntListTest {
  @Test
  void growsAndGivesValuesBack() {
    IntList ints = new IntList(0);
    IntStream.of(5, 3, 9, 3, 7, 1).forEach(ints::add);
    ints.set(2, 8);
    ints.swapOut(0);
    assertThat(ints.toArray()).containsExactly(1, 3, 8, 3, 7);
    assertThat(ints.removeLast()).isEqualTo(7);
    assertThat(ints.size()).isEqualTo(4);
  }
}
