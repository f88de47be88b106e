package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Drawn;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraitsTest {
  @ParameterizedTest
  @CsvSource({
    // cells, gravity, sliding; then: only plain tiles, only links, nothing moves
    "A # . A,   NONE, false, true,  true,  true",
    "A # . A,   DOWN, false, true,  true,  false",
    "A # . A,   NONE, true,  true,  false, false",
    "A* A,      NONE, false, false, true,  true",
    "A/A,       NONE, false, false, true,  true",
    "A * @ ~ A, NONE, false, false, true,  true"
  })
  void eachTraitHoldsOnlyForTheBoardsThatHaveIt(
      String cells,
      Gravity gravity,
      boolean sliding,
      boolean plain,
      boolean onlyLinks,
      boolean still) {
    Rules rules =
        Rules.classic()
            .withTurns(3)
            .withBorder(Border.CLOSED)
            .withGroup("A", "B")
            .withGravity(gravity)
            .withSliding(sliding);
    Board board = Drawn.pieces(rules, cells);
    assertThat(rules.sliding()).isEqualTo(sliding);
    assertThat(Traits.hasOnlyPlainTiles(board)).isEqualTo(plain);
    assertThat(Traits.movesAreLinks(rules)).isEqualTo(onlyLinks);
    assertThat(Traits.nothingMoves(rules)).isEqualTo(still);
    assertThat(Traits.noMoveClosesAnother(board)).isEqualTo(still);
  }
}
