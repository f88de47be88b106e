package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static final Rules CLASSIC = Rules.classic();

  @Test
  void classicRulesAreTwoTurnsRoundAnOpenBorder() {
    assertThat(CLASSIC).hasToString("2 turns, open border, gravity none, equal faces");
  }

  @Test
  void eachChangeKeepsTheOthers() {
    Rules rules =
        CLASSIC
            .withGroup("A", "B")
            .withTurns(Rules.ANY_TURNS)
            .withBorder(Border.CLOSED)
            .withGravity(Gravity.SHEAR_VERTICAL)
            .withPair(List.of("C"), List.of("D", "E"))
            .withGroup("F");
    assertThat(rules)
        .hasToString(
            "any turns, closed border, gravity shear-vertical,"
                + " groups [[A, B], [F]], pairs [[C] = [D, E]]");
    assertThat(rules.turns()).isEqualTo(Rules.ANY_TURNS);
    assertThat(rules.border()).isEqualTo(Border.CLOSED);
    assertThat(rules.gravity()).isEqualTo(Gravity.SHEAR_VERTICAL);
    assertThat(rules.withMatching(Matching.equalFaces()).matching().groups()).isEmpty();
  }

  @Test
  void isEqualByContent() {
    assertEqualByContent(
        () ->
            List.of(
                CLASSIC.withTurns(2),
                CLASSIC.withTurns(0),
                CLASSIC.withSliding(true),
                CLASSIC.withBorder(Border.CLOSED),
                CLASSIC.withGravity(Gravity.UP),
                CLASSIC.withGroup("A", "B")));
  }

  @Test
  void refusesNegativeTurnsAndNulls() {
    assertRefused("not -1", () -> CLASSIC.withTurns(-1));
    assertThatNullPointerException().isThrownBy(() -> CLASSIC.withBorder(null));
    assertThatNullPointerException().isThrownBy(() -> CLASSIC.withGravity(null));
    assertThatNullPointerException().isThrownBy(() -> CLASSIC.withMatching(null));
  }
}
