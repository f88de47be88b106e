package dev.lianliankan.search.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MeterTest {
  private static long spend(Meter meter) {
    while (!meter.isSpent()) {
      meter.node();
    }
    assertThatThrownBy(meter::node).isInstanceOf(Meter.Spent.class);
    return meter.nodes();
  }

  @Test
  void sharesSplitWhatIsLeftAndTogetherTakeExactlyTheBudget() {
    Meter meter = new Meter(10, Meter.NO_LIMIT);
    assertThat(spend(meter.share(3))).isEqualTo(4);
    assertThat(spend(meter.share(2))).isEqualTo(3);
    assertThat(meter.isSpent()).isFalse();
    assertThat(spend(meter.share(1))).isEqualTo(3);
    assertThat(spend(meter)).isEqualTo(10);
  }

  @Test
  void aShareOfNoTimeIsSpentAtOnce() {
    assertThat(spend(new Meter(10, 0).share(2))).isZero();
  }
}
