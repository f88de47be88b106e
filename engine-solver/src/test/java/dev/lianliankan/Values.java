package dev.lianliankan;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Supplier;

/** What every value class must do. */
public final class Values {
  private Values() {}

  /** Each value equals its twin from a second call and no other, hashes so, and prints. */
  public static void assertAllDiffer(Supplier<List<Object>> maker) {
    List<Object> values = maker.get();
    List<Object> twins = maker.get();
    assertThat(values).isEqualTo(twins).doesNotHaveDuplicates();
    assertThat(values)
        .map(Object::hashCode)
        .doesNotHaveDuplicates()
        .isEqualTo(Lists.transform(twins, Object::hashCode))
        .doesNotContain(0);
    for (Object value : values) {
      assertThat(values).filteredOn(value::equals).hasSize(1);
      assertThat(value.toString()).isNotEmpty().doesNotContain(value.getClass().getName());
    }
  }
}
