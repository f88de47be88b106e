package dev.lianliankan.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Rating;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
  private static final Dealer USUAL = Dealer.of(10, 14).withFaceCount(24);

  /** Deals, and rates the board again with other games. */
  @CanIgnoreReturnValue
  private static Deal assertOnTarget(Dealer dealer, Target target, int games) {
    Deal deal = dealer.withTarget(target).deal(1);
    assertThat(deal.miss()).isEmpty();
    assertThat(deal.id()).isEqualTo("v3-1");
    assertThat(Moves.replay(deal.board(), deal.solution().moves()).isSolution()).isTrue();
    Rating afresh = Rating.measure(deal.board(), games, 99);
    assertThat(target.isMetBy(afresh.looks(), afresh.winRate().rate()))
        .as("%s for %s", afresh, target)
        .isTrue();
    return deal;
  }

  private static long twins(Board board) {
    return board.tiles().stream()
        .flatMap(
            tile ->
                Stream.of(
                        board.faceAt(tile.row() + 1, tile.col()),
                        board.faceAt(tile.row(), tile.col() + 1))
                    .filter(board.faceAt(tile)::equals))
        .count();
  }

  @ParameterizedTest
  @CsvSource({"NONE, 3", "NONE, 10", "DOWN, 7", "LEFT, 4"})
  void steersToLooksWithNoMoreTwinsThanChance(Gravity gravity, double looks) {
    Deal deal =
        assertOnTarget(
            USUAL.withRules(Rules.classic().withGravity(gravity)), Target.ofLooks(looks), 400);
    // Chance gives 9.
    assertThat(twins(deal.board())).isLessThanOrEqualTo(11);
  }

  @Test
  void takesTwinsWhereTheTargetNeedsThem() {
    assertThat(twins(assertOnTarget(USUAL, Target.ofLooks(1.6), 100).board())).isGreaterThan(11);
  }

  @Test
  void missesRatherThanDealABoardThatLooksSolved() {
    Deal deal = USUAL.withTarget(Target.ofLooks(1).withEffort(10_000)).deal(1);
    assertThat(deal.miss().orElseThrow().isTooEasy()).isFalse();
    // Chance gives 9.
    assertThat(twins(deal.board())).isLessThanOrEqualTo(25);
  }

  @ParameterizedTest
  @CsvSource({"LEFT, 2", "LEFT, 7", "INWARD, 1", "INWARD, 2"})
  void anEasyBoardHasFewTwinsAndForgivesNearPairs(Gravity gravity, long seed) {
    Dealer dealer = Dealer.of(9, 16).withRules(Rules.classic().withGravity(gravity));
    Deal deal = dealer.withDifficulty(Difficulty.EASY).deal(seed);
    assertThat(deal.miss()).isEmpty();
    // Chance gives 5.5.
    assertThat(twins(deal.board())).isLessThanOrEqualTo(15);
    Random random = new Random(1);
    assertThat(IntStream.range(0, 100).filter(game -> nearPairsWin(deal.board(), random)).count())
        .isGreaterThan(65);
  }

  /** The player takes the nearest of eight random moves. */
  private static boolean nearPairsWin(Board start, Random random) {
    Board board = start;
    for (List<Move> moves = Moves.all(board); !moves.isEmpty(); moves = Moves.all(board)) {
      Move near =
          random
              .ints(8, 0, moves.size())
              .mapToObj(moves::get)
              .min(Comparator.comparingInt(TargetTest::distance))
              .orElseThrow();
      board = Moves.play(board, near).board();
    }
    return board.isCleared();
  }

  private static int distance(Move move) {
    return Math.abs(move.first().row() - move.second().row())
        + Math.abs(move.first().col() - move.second().col());
  }

  @Test
  void longMoveListsCountAsWork() {
    // A game here lists over a million moves, as many as hundreds of usual games do.
    Dealer dealer =
        Dealer.of(30, 30).withFaceCount(2).withTarget(Target.ofLooks(1.5).withEffort(300));
    assertThat(dealer.deal(1).winRate().orElseThrow().games()).isEqualTo(1);
  }

  @Test
  void givesUpAtOnceOnLooksFarOutOfReachWhereGamesAreCostly() {
    Deal deal = Dealer.of(30, 30).withFaceCount(2).withTarget(Target.ofLooks(6)).deal(1);
    assertThat(deal.miss().orElseThrow().isTooEasy()).isTrue();
    assertThat(deal.winRate().orElseThrow().games()).isEqualTo(1);
    assertThat(Moves.replay(deal.board(), deal.solution().moves()).isSolution()).isTrue();
  }

  @Test
  void steersToAWinRateABandOrBothFigures() {
    Dealer falling = USUAL.withRules(Rules.classic().withGravity(Gravity.DOWN));
    assertOnTarget(falling, Target.ofWinRate(0.5), 1000);
    assertOnTarget(
        USUAL.withIce(20).withCrates(8).withStacks(12), Target.of(Difficulty.HARD), 1000);
    assertOnTarget(falling, Target.ofLooks(5).withWinRate(0.3), 1000);
  }

  @Test
  void setsTheLooksOfALargeBoard() {
    assertOnTarget(Dealer.of(40, 40).withFaceCount(40), Target.ofLooks(4), 8);
    assertOnTarget(Dealer.of(40, 40).withFaceCount(40), Target.ofLooks(8), 8);
  }

  @Test
  void aMissGivesTheNearestDealAndWhatWouldHelp() {
    Target target = Target.ofLooks(20).withEffort(200);
    Deal deal = USUAL.withFaceCount(4).withTarget(target).deal(1);
    assertThat(Moves.replay(deal.board(), deal.solution().moves()).isSolution()).isTrue();
    assertThat(deal.meetsDifficulty()).isFalse();
    assertThat(deal.winRate().orElseThrow().games()).isLessThanOrEqualTo(200);
    assertThat(deal.miss())
        .contains(
            Miss.of(
                target,
                true,
                List.of(
                    Miss.Remedy.MORE_FACES, Miss.Remedy.LARGER_BOARD, Miss.Remedy.MORE_EFFORT)));
    assertThat(deal.miss().orElseThrow())
        .hasToString(
            "The target (20 looks, within 200 games) was missed. The nearest board found is too easy. Try more faces, or a larger board, or more effort.");
  }

  @Test
  void theRemediesSuitTheBoard() {
    Target manyLooks = Target.ofLooks(50).withEffort(20);
    assertThat(Dealer.of(4, 4).withTarget(manyLooks).deal(1).miss().orElseThrow().remedies())
        .containsExactly(Miss.Remedy.LARGER_BOARD, Miss.Remedy.MORE_EFFORT);
    Dealer oneLook = USUAL.withTarget(Target.ofLooks(1).withEffort(20));
    assertThat(oneLook.deal(1).miss().orElseThrow().remedies())
        .containsExactly(
            Miss.Remedy.FEWER_FACES, Miss.Remedy.SMALLER_BOARD, Miss.Remedy.MORE_EFFORT);
    assertThat(oneLook.withIce(2).deal(1).miss().orElseThrow().remedies())
        .contains(Miss.Remedy.FEWER_PIECES);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 1", "2, 1", "2, 300"})
  void theSmallestBoardsAndEffortsStillHaveFigures(int pairs, int effort) {
    Deal deal =
        Dealer.of(2, 2).withPairs(pairs).withTarget(Target.ofLooks(5).withEffort(effort)).deal(1);
    assertThat(deal.looks()).hasValue(pairs == 0 ? 0 : 1);
    assertThat(deal.miss().orElseThrow().isTooEasy()).isTrue();
  }

  @Test
  void aShuffleTakesATarget() {
    Board board = USUAL.withIce(10).deal(1).board();
    Shuffle shuffle =
        Shuffler.standard().withTarget(Target.ofLooks(2.8).orEasier()).shuffle(board, 1);
    assertThat(shuffle.miss()).isEmpty();
    assertThat(Layout.of(shuffle.board())).isEqualTo(Layout.of(board));
    assertThat(shuffle.board().faceCounts()).isEqualTo(board.faceCounts());
    assertThat(Rating.measure(shuffle.board(), 200, 99).looks()).isLessThan(2.8 * 1.15);
  }

  @Test
  void aTimeLimitStopsADealAndChangesNoBoard() {
    Dealer slow = Dealer.of(50, 50).withFaceCount(36).withRules(Rules.classic().withTurns(3));
    Dealer dealer = slow.withDifficulty(Difficulty.MEDIUM);
    assertThat(
            catchThrowableOfType(
                    DealException.class,
                    () -> assertThat(dealer.deal(1, Duration.ofMillis(50))).isNull())
                .reason())
        .isEqualTo(Reason.OUT_OF_TIME);
    assertThat(USUAL.deal(1, Duration.ofSeconds(Long.MAX_VALUE))).isEqualTo(USUAL.deal(1));
  }

  @Test
  void nearIsFifteenPercentOfTheLooksAndEightPointsOfTheWinRate() {
    Target target = Target.ofLooks(10).withWinRate(0.5);
    assertThat(target.isMetBy(8.51, 0.579) && target.isMetBy(11.49, 0.421)).isTrue();
    assertThat(
            target.isMetBy(8.49, 0.5)
                || target.isMetBy(11.51, 0.5)
                || target.isMetBy(10, 0.581)
                || target.isMetBy(10, 0.419))
        .isFalse();
    assertThat(target.orEasier().isMetBy(1, 1)).isTrue();
    assertThat(target.orEasier().isMetBy(11.51, 1)).isFalse();
    assertThat(Target.of(Difficulty.HARD).isMetBy(Double.NaN, 0.15)).isTrue();
  }
}
