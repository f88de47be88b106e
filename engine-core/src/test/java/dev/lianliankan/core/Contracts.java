package dev.lianliankan.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** What every value of this package promises. */
final class Contracts {
  private Contracts() {}

  /** Each value must equal its twin from a second call, and differ from the rest, by hash too. */
  static void assertEqualByContent(Supplier<List<Object>> differentValues) {
    List<Object> values = differentValues.get();
    List<Object> twins = differentValues.get();
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      for (int j = 0; j < twins.size(); j++) {
        Object twin = twins.get(j);
        assertThat(value.equals(twin)).as("%s equals %s", value, twin).isEqualTo(i == j);
        assertThat(value.hashCode() == twin.hashCode())
            .as("%s hashes like %s", value, twin)
            .isEqualTo(i == j);
      }
      assertThat(value.equals(values.get(i))).isTrue();
      assertThat(value.equals(value.toString())).isFalse();
    }
  }

  static void assertRefused(String cause, ThrowingCallable call) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
  }

  static List<Face> faces(String... texts) {
    return Stream.of(texts).map(Face::of).toList();
  }
}
