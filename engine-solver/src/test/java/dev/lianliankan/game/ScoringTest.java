package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Move;
import dev.lianliankan.testkit.Drawn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoringTest extends GameFixture {
  @Test
  void quickPairsMakeAStreakUpToFiftyPoints() {
    Game game = start(Drawn.board("A ".repeat(24)));
    List<Long> points = new ArrayList<>();
    for (int pair = 0; pair < 11; pair++) {
      pass(pair == 10 ? 3_001 : 3_000);
      points.add(game.play(game.state().moves().get(0)).points());
    }
    assertThat(points).containsExactly(10L, 15L, 20L, 25L, 30L, 35L, 40L, 45L, 50L, 50L, 10L);
  }

  @Test
  void wholeSecondsLeftGiveABonusAndABombEndsAStreak() {
    Game game = start(timed(EASY, 10));
    pass(2_500);
    play(game, AA, BB);
    assertThat(game.bomb(CC).points()).isZero();
    assertThat(game.play(DD).points()).isEqualTo(10 + 7 * 5);
    assertThat(game.state().score()).isEqualTo(25 + 45);
  }

  @Test
  void aCallersRuleSeesEveryEvent() {
    Scoring rule =
        event ->
            switch (event.kind()) {
              case PAIR -> event.path().get().length();
              case HINT -> -10;
              case SHUFFLE -> -100;
              case BOMB -> 1_000;
              case CLEARED -> 10_000L * event.state().shufflesUsed();
              default -> 0;
            };
    Game game = Game.of(Level.of(STICKS), 0, options.withScoring(rule));

    assertThat(game.hint().points()).isEqualTo(-10);
    assertThat(game.hint().points()).isZero();
    assertThat(game.play(LAST_MOVE).points()).isEqualTo(-99);
    assertThat(game.undo().state().score()).isEqualTo(-10);
    game.redo();
    assertThat(game.bomb(game.state().moves().get(0)).points()).isEqualTo(1_000);
    assertThat(game.bomb(game.state().moves().get(0)).points()).isEqualTo(11_000);
    assertThat(game.restart().state().score()).isZero();
  }

  @Test
  void aCallersRuleSetsTheWindowAndCannotOverflow() {
    Scoring patient =
        new Scoring() {
          @Override
          public long points(ScoreEvent event) {
            return Long.MAX_VALUE;
          }

          @Override
          public Duration streakWindow() {
            return seconds(60);
          }
        };
    Game game = Game.of(Level.of(EASY), 0, options.withScoring(patient));
    play(game, AA);
    pass(60_000);
    assertThat(game.play(BB).state().streak()).isEqualTo(2);
    assertThat(game.state().score()).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void aRuleThatThrowsLeavesTheGameAsItWas() {
    Scoring broken =
        event -> {
          throw new IllegalStateException("broken");
        };
    Game game = Game.of(Level.of(EASY), 0, options.withScoring(broken));
    assertThatThrownBy(() -> game.play(AA)).hasMessage("broken");
    assertThat(game.state().board()).isEqualTo(EASY);
  }

  @Test
  void aRuleHearsOfEachEventOnceWithItsTiles() {
    List<ScoreEvent> events = new ArrayList<>();
    Level level = Level.of(Drawn.board("A B A B", "C C D D")).withMistakeLimit(Level.UNLIMITED);
    Game game = Game.of(level, 0, options.withScoring(event -> events.add(event) ? -1 : 0));
    PowerUp sweep = PowerUp.named("sweep").removing(Move.of(1, 0, 1, 1), Move.of(1, 2, 1, 3));

    game.play(Move.of(0, 0, 0, 2));
    game.undo();
    game.redo();
    assertThat(game.play(Move.of(0, 1, 1, 1)).points()).isEqualTo(-1);
    game.use(sweep);
    game.bomb(Move.of(0, 1, 0, 3));

    assertThat(events)
        .map(event -> event.kind() + " " + Lists.transform(event.tiles(), Piece::id))
        .containsExactly(
            "PAIR [0, 2]", "MISTAKE [1, 5]", "POWER_UP [4, 5, 6, 7]", "BOMB [1, 3]", "CLEARED []");
    assertThat(events.get(0).before().pairsLeft()).isEqualTo(4);
    assertThat(events.get(0).pathCells())
        .hasToString("[(0, 0), (-1, 0), (-1, 1), (-1, 2), (0, 2)]");
    assertThat(events.get(2).powerUp()).contains(sweep);
  }
}
