package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.search.Budget;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaytestTest extends GameFixture {
  private static Level level(String lines) {
    return Campaign.parse(("level:|" + lines).replace('|', '\n')).levels().get(0);
  }

  private static double passRate(Level level) {
    return Playtest.measure(level, 200, 1).passRate().orElseThrow();
  }

  @Test
  void shufflesSaveTheGamesThatRandomPlayLoses() {
    Level trap = Level.of(TRAP);
    assertThat(passRate(trap.withShuffles(0))).isBetween(0.2, 0.9);
    assertThat(passRate(trap)).isOne();
    assertThat(passRate(trap.withWhenStuck(WhenStuck.ASK))).isOne();
  }

  /** Every tile has a move, so four pairs take 5.2 seconds at the mean pace. */
  @Test
  void theClockStopsTheSlowerPlayers() {
    Playtest test = Playtest.measure(timed(EASY, 5), 400, 1);
    assertThat(test.passRate().orElseThrow()).isBetween(0.38, 0.54);
    assertThat(test.passRate().orElseThrow() + test.timeUpRate().orElseThrow())
        .isBetween(.999, 1.001);
    assertThat(test).isEqualTo(Playtest.measure(timed(EASY, 5), 400, 1));
    assertThat(passRate(timed(EASY, 8))).isOne();
    assertThat(Playtest.measure(timed(EASY, 2), 9, 1).stars()).isEmpty();
  }

  @Test
  void playersSeekTheGoalAndKeepToHouseRules() {
    assertThat(passRate(level("collect: B = 2|rule: moves 1|A A|B B|C C"))).isOne();
    assertThat(passRate(level("rule: moves 2|A A|B B|C C"))).isZero();
  }

  @Test
  void starsAreReachedByNineFiveAndOneInTen() {
    Level level = level("size: 6 x 8|time: 100").bake(1);
    List<Long> stars = Playtest.measure(level, 200, 1).stars();
    List<Double> shares = List.of(0.9, 0.5, 0.1);
    // Other players, one at a time, on the same board.
    List<Long> others =
        LongStream.range(2, 602)
            .mapToObj(seed -> Playtest.measure(level, 1, seed).stars())
            .filter(scores -> !scores.isEmpty())
            .map(scores -> scores.get(2))
            .toList();
    for (int i = 0; i < 3; i++) {
      long star = stars.get(i);
      double reaching = others.stream().filter(score -> score >= star).count();
      assertThat(reaching / others.size() - shares.get(i)).isBetween(-0.08, 0.08);
    }
    assertThat(Playtest.measure(level("A A"), 5, 1).stars()).containsExactly(8L, 9L, 10L);
  }

  @Test
  void anEndlessLevelHasStarsButNoPassRate() {
    Playtest timed = Playtest.measure(level("size: 4 x 4|rule: refill|time: 20"), 10, 1);
    assertThat(timed.passRate()).isEmpty();
    assertThat(timed.stars()).hasSize(3);
    assertThat(Playtest.measure(level("rule: refill|A A"), 10, 1).games()).isZero();
  }

  @Test
  void twoPlaytestsAddUp() {
    Playtest passed = Playtest.measure(timed(EASY, 8), 3, 1);
    Playtest both = passed.plus(Playtest.measure(timed(EASY, 2), 1, 1));
    assertThat(both.games()).isEqualTo(4);
    assertThat(both.passRate()).hasValue(0.75);
    assertThat(both.timeUpRate()).hasValue(0.25);
    assertThat(both.stars()).isEqualTo(passed.stars());
  }

  @Test
  void aBudgetCountsGames() {
    assertThat(
            Playtest.measure(Level.of(EASY), 9, 1, Scoring.standard(), Budget.ofNodes(4)).games())
        .isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          layout: drawn|# # .|# # . ; no tiles
          stuck: end|A B|B A ; allows no shuffle
          shuffles: 0|A B C C|B A . . ; allows no shuffle
          A A B ; no shuffle helps
          rule: moves 1|A A|B B ; no shuffle helps
          size: 8 x 10|time: 19 ; need 20 s
          size: 8 x 10|time: 10|time-per-pair: 0.25 ; need 10.250 s
          size: 8 x 10|time: 0.9|collect: 1 = 3 ; its 2 pairs need 1 s
          size: 4 x 4|rule: refill|time: 2|stars: 101 ; at most 100
          size: 4 x 6|collect: 1 = 6 ; goal is out of reach
          rule: refill|collect: C = 2|A A ; goal is out of reach
          stars: 71|A A|B B|C C|D D ; at most 70
          time: 10|stars: 111|A A|B B|C C|D D ; at most 110
          """)
  void aBrokenLevelIsNamedWithItsCause(String lines, String cause) {
    assertThat(Playtest.flaws(level(lines), 1)).singleElement().asString().contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          A B|B A
          stuck: end|A B C C|B A . .
          shuffles: 0|collect: C = 2|A B C C|B A . .
          size: 8 x 10|time: 5|time-per-pair: 1
          size: 8 x 10|time: 5|collect: 1 = 2
          size: 4 x 4|rule: refill|stars: 100000
          size: 4 x 4|rule: refill|time: 2
          size: 4 x 4|rule: refill|collect: 1 = 10
          time: 10|stars: 110|A A|B B|C C|D D
          """)
  void aLevelThatCanBePassedIsNotBroken(String lines) {
    assertThat(Playtest.flaws(level(lines), 1)).isEmpty();
  }
}
