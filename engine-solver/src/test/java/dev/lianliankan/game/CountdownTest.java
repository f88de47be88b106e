package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class CountdownTest extends GameFixture {
  private final Game game = start(timed(EASY, 10));

  @Test
  void timeIsUpAtExactlyTheLimit() {
    pass(9_999);
    assertThat(game.state().timeLeft()).contains(Duration.ofMillis(1));
    play(game, AA);
    pass(1);
    assertThat(game.state().status()).isEqualTo(Status.TIME_UP);
    pass(5_000);
    assertThat(game.state().timeLeft()).contains(Duration.ZERO);
    assertThat(game.state().elapsed()).isEqualTo(seconds(10));
    assertThat(game.state().timeLimit()).contains(seconds(10));
  }

  @Test
  void nothingIsPlayedAfterTimeIsUpEvenIfNobodyLooked() {
    play(game, AA);
    game.select(BB.first());
    pass(10_000);
    assertThat(game.select(BB.second()).veto()).contains(Veto.TIME_UP);
    assertBoardIsLocked(Veto.TIME_UP);
    assertVetoed(game, g -> g.grantTime(seconds(1)), Veto.TIME_UP);
  }

  @Test
  void nothingIsPlayedWhilePaused() {
    play(game, AA);
    game.select(BB.first());
    assertThat(game.pause().kind()).isEqualTo(Outcome.Kind.PAUSED);
    assertBoardIsLocked(Veto.PAUSED);
  }

  @Test
  void nothingIsPlayedAfterAWin() {
    play(game, AA, BB, CC, DD);
    assertBoardIsLocked(Veto.CLEARED);
    assertVetoed(game, g -> g.grantHints(1), Veto.CLEARED);
  }

  private void assertBoardIsLocked(Veto veto) {
    List<Function<Game, Outcome>> actions =
        List.of(
            g -> g.select(BB.second()),
            g -> g.select(CC.first()),
            g -> g.play(BB),
            g -> g.bomb(BB),
            Game::hint,
            Game::solve,
            Game::shuffle,
            Game::undo,
            Game::redo,
            Game::rewind,
            Game::pause);
    actions.forEach(action -> assertVetoed(game, action, veto));
  }

  @Test
  void theClockStopsForAPause() {
    assertVetoed(game, Game::resume, Veto.NOT_PAUSED);
    pass(1_000);
    game.pause();
    pass(60_000);
    assertThat(game.resume().kind()).isEqualTo(Outcome.Kind.RESUMED);
    pass(2_000);
    assertThat(game.state().timeLeft()).contains(seconds(7));
  }

  @Test
  void theClockStopsAtAWin() {
    pass(4_000);
    play(game, AA, BB, CC, DD);
    GameState won = game.state();
    pass(60_000);
    assertThat(game.state()).isEqualTo(won);
    assertThat(won.status()).isEqualTo(Status.WON);
    assertThat(won.timeLeft()).contains(seconds(6));
  }

  @Test
  void aRestartBeginsTheClockAfresh() {
    pass(4_000);
    game.grantTime(seconds(30));
    game.pause();
    pass(4_000);
    game.restart();
    pass(1_000);
    assertThat(game.state().timeLeft()).contains(seconds(9));
  }

  @Test
  void aClockThatStepsBackGivesNoTime() {
    pass(4_000);
    assertThat(game.state().timeLeft()).contains(seconds(6));
    pass(-3_000);
    assertThat(game.state().timeLeft()).contains(seconds(6));
    pass(1_000);
    assertThat(game.state().timeLeft()).contains(seconds(5));
  }

  @Test
  void aLevelWithoutALimitOutlastsAnyClock() {
    clock.set(Long.MIN_VALUE);
    Game free = start(timed(EASY, 1).withoutTimeLimit().withTimePerPair(seconds(1)));
    clock.set(Long.MAX_VALUE);
    play(free, AA, BB);
    assertThat(free.state().timeLeft()).isEmpty();
    assertThat(free.state().timeLimit()).isEmpty();
    assertVetoed(free, g -> g.grantTime(seconds(1)), Veto.NO_TIME_LIMIT);
    assertThat(SavedGame.parse(free.save().toText()).restore(options).state())
        .isEqualTo(free.state());
  }

  @Test
  void eachPairGivesItsTimeOnce() {
    Game generous = start(timed(EASY, 10).withTimePerPair(seconds(2)));
    play(generous, AA);
    generous.undo();
    play(generous, BB);
    assertThat(generous.state().timeLeft()).contains(seconds(12));
    generous.bomb(AA);
    play(generous, CC);
    assertThat(generous.state().timeLeft()).contains(seconds(14));
    assertThat(generous.state().timeLimit()).contains(seconds(14));
  }

  @Test
  void timeCanBeGrantedAndAGameContinued() {
    assertVetoed(game, g -> g.continueFor(seconds(1)), Veto.TIME_NOT_UP);
    assertThat(game.grantTime(seconds(5)).kind()).isEqualTo(Outcome.Kind.GRANTED);
    pass(99_000);
    assertThat(game.continueFor(seconds(3)).kind()).isEqualTo(Outcome.Kind.CONTINUED);
    assertThat(game.state().timeLeft()).contains(seconds(3));
    assertThat(game.state().elapsed()).isEqualTo(seconds(15));
    play(game, AA);
  }

  @Test
  void theSystemClockCountsMilliseconds() {
    long before = System.nanoTime() / 1_000_000;
    long reading = GameClock.system().millis();
    assertThat(reading).isBetween(before, System.nanoTime() / 1_000_000);
  }
}
