package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lianliankan.Values;
import dev.lianliankan.core.Face;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.search.Solver;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ValuesTest extends GameFixture {
  private static final LocalDate DAY = LocalDate.of(2030, 1, 31);

  private List<Object> differentValues() {
    Level level = Level.of(EASY);
    HighScore entry = HighScore.of("a", 1, 1, DAY);
    Referee referee = Referee.of(level, 7);
    List<ScoreEvent> events = new ArrayList<>();
    Game scored = Game.of(level, 7, options.withScoring(event -> events.add(event) ? 1 : 0));
    scored.hint();
    scored.bomb(AA);
    scored.hint();
    PowerUp powerUp = PowerUp.named("a");
    Dealer tooSmall = Dealer.of(1, 2).withDifficulty(Difficulty.HARD);
    Game game = start(level);
    SavedGame fresh = game.save();
    return List.of(
        level,
        game.state().situation(),
        start(level).play(AA).state().situation(),
        level.withRule("moves 1"),
        level.withRule("moves 2"),
        RuleBook.standard(),
        level.withName("a"),
        level.withId("a"),
        level.withSeed(1),
        Campaign.of(List.of(level.withId("b"), level.withId("a"))).only("a"),
        Campaign.of(level.withId("a")),
        Progress.empty().withOpen("a"),
        Progress.empty().withPassed("a", 1, 1),
        Playtest.measure(level, 1, 1),
        Playtest.measure(level, 2, 1),
        CampaignDesign.of(9, 9),
        CampaignDesign.of(9, 9).withLeastPictures(2),
        level.withTimeLimit(seconds(1)),
        level.withTimePerPair(seconds(1)),
        level.withHints(1),
        level.withShuffles(1),
        level.withWhenStuck(WhenStuck.ASK),
        level.withGoal(Face.of("A"), 2),
        level.withGoal(Face.of("A"), 4),
        level.withMistakeLimit(1),
        level.withTimePenalty(seconds(1)),
        level.withPointPenalty(1),
        level.withStreakPenalty(true),
        level.withStars(1),
        level.withData("a", "b"),
        Level.of(tooSmall.deal(1)),
        Level.of(tooSmall.deal(1).solution()),
        Campaign.of(level).withData("a", "b"),
        fresh.withData("a", "b"),
        referee.withPowerUps("a", 1, A_TEST),
        powerUp,
        PowerUp.named("b"),
        powerUp.thawing(BB.first()),
        powerUp.breaking(BB.first()),
        powerUp.adding(AA.first(), Face.of("A")),
        powerUp.removing(AA),
        game.state().pieces().get(0),
        game.state().pieces().get(1),
        events.get(0),
        events.get(1),
        events.get(2),
        Level.of(TRAP),
        Level.of(Dealer.of(2, 2)),
        Level.of(Dealer.of(2, 4)),
        Campaign.parse("level:\ndealt-for: 1\nA A").levels().get(0),
        Campaign.parse("level:\ndealt-for: 2\nA A").levels().get(0),
        Campaign.of(level),
        Campaign.of(level).withName("a"),
        Campaign.of(level).withEachLevel(each -> each.withHints(1)),
        GameOptions.defaults(),
        GameOptions.defaults().withClock(options.clock()),
        GameOptions.defaults().withScoring(NO_POINTS),
        GameOptions.defaults().withSolver(Solver.standard()),
        entry,
        entry.withUsedUndo(true),
        entry.withUsedSolution(true),
        entry.withUsedRevival(true),
        HighScore.of("b", 1, 1, DAY),
        HighScore.of("a", 2, 1, DAY),
        HighScore.of("a", 1, 2, DAY),
        HighScore.of("a", 1, 1, DAY.plusDays(1)),
        HighScores.empty(),
        HighScores.empty().withCapacity(1),
        HighScores.empty().with(entry),
        referee,
        referee.withBombs(1),
        referee.withScoring(NO_POINTS),
        Referee.of(level, 8),
        Referee.of(level.withHints(1), 7),
        fresh,
        referee.check(fresh),
        Referee.of(Level.of(TRAP), 7).check(fresh),
        game.state(),
        game.undo(),
        game.redo(),
        game.play(AA),
        game.state(),
        game.save(),
        referee.check(game.save()));
  }

  private static final BiPredicate<GameState, PowerUp> A_TEST = ValuesTest::isSmall;
  private static final Scoring NO_POINTS = ValuesTest::noPoints;

  private static boolean isSmall(GameState before, PowerUp use) {
    return use.size() < before.pairsLeft();
  }

  private static long noPoints(ScoreEvent unused) {
    return 0;
  }

  @Test
  void valuesAreEqualByContent() {
    Values.assertAllDiffer(this::differentValues);
  }

  @Test
  void valuesPrintReadably() {
    Level level = timed(EASY, 90).withName("a\n").withTimePerPair(Duration.ofMillis(1500));
    assertThat(level)
        .hasToString(
            "level \"a\"\\n\"\", board of 4 x 2, time: 90, time-per-pair: 1.500, hints: unlimited,"
                + " shuffles: unlimited, stuck: shuffle");
    assertThat(Level.of(Dealer.of(2, 2)).toString()).contains("dealer for 2 x 2");
    assertThat(GameOptions.defaults().toString()).startsWith("system clock, standard scoring");
    assertThat(Referee.of(level, 1).withBombs(2).withGrantedHints(0).toString())
        .contains("{BOMB=2, RESTART=");
    assertThat(start(level).undo()).hasToString("refused: there is nothing to undo");
    assertThat(start(level).pause().toString()).startsWith("PAUSED, now PAUSED on level 1");
  }

  @Test
  void argumentsOutOfRangeAreRefused() {
    Level level = Level.of(EASY);
    Game game = start(level);
    List<Supplier<Object>> calls =
        List.of(
            () -> level.withTimeLimit(Duration.ofNanos(999_999)),
            () -> level.withTimeLimit(Duration.ofDays(365).plusMillis(1)),
            () -> level.withTimePerPair(Duration.ofMillis(-1)),
            () -> level.withHints(-1),
            () -> level.withShuffles(-1),
            () -> level.withGoal(Face.of("A"), 0),
            () -> level.withMistakeLimit(0),
            () -> level.withPointPenalty(-1),
            () -> level.withTimePenalty(Duration.ofMillis(-1)),
            () -> level.withStars(2, 2),
            () -> Referee.of(level, 0).withPowerUps("a", -1, A_TEST),
            () -> Campaign.of(List.of()),
            () -> Campaign.of(Collections.nCopies(1001, level)),
            () -> Campaign.of(level).withFirstLevel(0),
            () -> Campaign.of(level).withFirstLevel(1001),
            () -> Progress.empty().withPassed("a", 1, -1),
            () -> game.grantHints(0),
            () -> game.grantShuffles(0),
            () -> game.grantTime(Duration.ZERO),
            () -> game.continueFor(Duration.ZERO),
            () -> Referee.of(level, 0).withBombs(-1),
            () -> HighScore.of("x".repeat(1001), 0, 1, DAY),
            () -> HighScore.of("x", 0, 0, DAY),
            () -> HighScores.empty().withCapacity(0),
            () -> HighScores.empty().withCapacity(10_001));
    calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::get));
    assertThat(level.withTimeLimit(Duration.ofDays(365)).timeLimit())
        .contains(Duration.ofDays(365));
  }
}
