package dev.lianliankan.search.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CollectingGoalTest {
  @Test
  void aKnownWayOnALargeBoardIsShortenedOnlyBriefly() {
    Rules falling = Rules.classic().withGravity(Gravity.DOWN);
    Deal deal = Dealer.of(100, 100).withFaceCount(2500).withRules(falling).deal(1);
    Meter meter = Meter.unlimited();
    SearchResult result =
        new CollectingGoal(deal.board(), Map.of(Face.of("1"), 4)).decide(deal.solution(), meter);
    assertThat(result.solution()).hasSizeGreaterThan(1000);
    // Four searches of 201 positions, of which each counts as nine nodes.
    assertThat(meter.nodes()).isEqualTo(4 * 201 * 9);
  }
}
