package dev.lianliankan.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Win rates and surveys. */
class SamplingTest {
  @Test
  void measuredWinRatesAreNearTheExactOnes() {
    int undecided = 0;
    for (long seed = 0; seed < 30; seed++) {
      Rules rules =
          Rules.classic()
              .withBorder(Border.CLOSED)
              .withGravity(seed % 2 == 0 ? Gravity.NONE : Gravity.DOWN);
      Board board = Dealer.of(4, 4).withRules(rules).dealPlain(seed);
      double exact = Reference.winRate(board);
      undecided += exact > 0.1 && exact < 0.9 ? 1 : 0;
      assertThat(WinRate.measure(board, 2000, seed).rate()).isCloseTo(exact, within(0.04));
    }
    assertThat(undecided).isGreaterThan(3);
  }

  @Test
  void aRatingSpreadsItsLooksAndLossesOverTheStages() {
    // The B must go first, from among four tiles; the A then stay walled apart.
    Rating rating = Rating.measure(Drawn.board(Rules.classic().withTurns(0), "A # A B B"), 1, 1);
    assertThat(rating.looksByStage()).containsExactly(5 / 3.0, 0.0);
    assertThat(rating.stuckByStage()).containsExactly(0.0, 1.0);
    assertThat(rating.looks()).isCloseTo(5 / 3.0, within(1e-9));
  }

  /** Most games on this board get stuck, and so differ much in length. */
  @Test
  void theErrorOfTheLooksIsHalfTheir95PercentInterval() {
    Board board = Dealer.of(8, 18).dealPlain(1);
    List<Rating> ratings =
        LongStream.range(0, 300).mapToObj(seed -> Rating.measure(board, 40, 1000 * seed)).toList();
    assertThat(ratings.get(0).winRate().rate()).isLessThan(0.5);
    assertThat(Stats.meanOf(Lists.transform(ratings, Rating::looksError)))
        .isCloseTo(
            WinRate.Z_95
                * Stats.of(Lists.transform(ratings, Rating::looks)).sampleStandardDeviation(),
            withinPercentage(12));
  }

  @Test
  void aRatingStopsAtItsBudgetAndCountsTheGamesItFinished() {
    Board board = Dealer.of(8, 18).deal(1).board();
    Rating stopped = Rating.measure(board, 1000, 7, Budget.ofNodes(30));
    assertThat(stopped).isEqualTo(Rating.measure(board, 30, 7));
    assertThat(stopped.winRate()).isEqualTo(WinRate.measure(board, 30, 7));
  }

  @Test
  void theIntervalIsWilsons() {
    assertThat(WinRate.of(30, 100).low()).isCloseTo(0.2189, within(0.0001));
    assertThat(WinRate.of(30, 100).high()).isCloseTo(0.3958, within(0.0001));
    assertThat(WinRate.of(0, 10)).hasToString("0.0% (0.0% to 27.8%) of 10");
    assertThat(WinRate.of(0, 0)).hasToString("0.0% (0.0% to 100.0%) of 0");
  }

  @Test
  void aSurveySolvesThePlainDealsOnAnyNumberOfThreads() {
    Dealer dealer = Dealer.of(9, 16).withFaceCount(36);
    long solvable =
        LongStream.range(7, 107)
            .filter(seed -> Solver.standard().solve(dealer.dealPlain(seed)).solution().isPresent())
            .count();
    List<Long> progress = new ArrayList<>();
    SurveyResult result = Survey.of(9, 16, 36).run(100, 7, progress::add);
    assertThat(result.solvable()).isEqualTo(solvable).isBetween(50L, 95L);
    assertThat(result.unsolvable()).isEqualTo(100 - solvable);
    assertThat(result.solvableShare()).isEqualTo(WinRate.of(solvable, 100));
    assertThat(progress).isSorted().endsWith(100L);
    assertThat(Survey.of(9, 16, 36).withThreads(3).run(100, 7)).isEqualTo(result);
    assertThat(result.checked()).isZero();
    assertThat(Survey.of(9, 16, 36).withChecks().run(20, 7).checked()).isEqualTo(20);
  }

  @Test
  void aSurveyCountsWhatItsBudgetLeavesOpen() {
    assertThat(Survey.of(16, 30, 40).withBudget(Budget.ofNodes(0)).run(5, 1).unknown())
        .isEqualTo(5);
  }

  @Test
  void aSurveyRefusesWhatCannotBeDealt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(Survey.of(3, 3, 2)).isNull())
        .withMessageContaining("odd");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(Survey.of(2, 2, 3)).isNull())
        .withMessageContaining("from 1 to 2 faces");
    Survey survey = Survey.of(2, 2, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(survey.run(-1, 0)).isNull());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(survey.withThreads(0)).isNull());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(survey.withThreads(1025)).isNull());
    assertThat(survey.withThreads(1).run(0, 0).deals()).isZero();
    assertThat(Survey.of(2, 2, 2).withThreads(1024).run(1, 0).unknown()).isZero();
  }

  @Test
  void aRatingTellsTooManyMovesFromTheEndOfItsBudget() {
    Board row = Layout.rectangle(1, 2000).toBoard();
    Rating crowded = Rating.measure(row, 1, 0);
    assertThat(crowded.hasTooManyMoves()).isTrue();
    assertThat(crowded.winRate().games()).isZero();
    assertThat(Rating.measure(row, 1, 0, Budget.ofNodes(0)).hasTooManyMoves()).isFalse();
  }
}
