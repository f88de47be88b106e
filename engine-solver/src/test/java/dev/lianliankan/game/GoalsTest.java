package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.search.Safety;
import dev.lianliankan.testkit.Drawn;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GoalsTest extends GameFixture {
  private static final Face A = Face.of("A");
  private static final Face B = Face.of("B");
  private static final Face C = Face.of("C");

  @Test
  void aGoalWinsWithTilesLeftAndUndoGivesItBack() {
    Game game = start(timed(EASY, 10).withGoal(A, 1).withGoal(C, 2));
    play(game, AA, BB);
    assertThat(game.state().toCollect()).isEqualTo(Map.of(A, 0, C, 2));
    game.undo();
    assertThat(game.undo().state().toCollect()).isEqualTo(Map.of(A, 1, C, 2));

    game.bomb(AA);
    Outcome last = game.play(CC);

    assertThat(last.state().status()).isEqualTo(Status.WON);
    assertThat(last.state().pairsLeft()).isEqualTo(2);
    assertThat(last.points()).isEqualTo(10 + 10 * 5);
    assertVetoed(game, it -> it.play(DD), Veto.CLEARED);
  }

  @Test
  void eachTileThatAPowerUpRemovesCountsForItsOwnFace() {
    Board board = Drawn.board(Rules.classic().withGroup("A", "B"), "A B", "A B", "C C");
    Game game = start(Level.of(board).withGoal(A, 2).withGoal(B, 2).withGoal(C, 2));
    Outcome used =
        game.use(PowerUp.named("two").removing(Move.of(0, 0, 0, 1), Move.of(1, 0, 1, 1)));
    assertThat(used.state().toCollect()).isEqualTo(Map.of(A, 0, B, 0, C, 2));
  }

  @Test
  void aHintHeadsForTheGoalOnABoardThatCannotBeCleared() {
    Board board = Drawn.board("A B C C", "B A D D");
    Outcome hint = start(Level.of(board).withGoal(Face.of("D"), 2)).hint();

    assertThat(hint.move()).contains(Move.of(1, 2, 1, 3));
    assertThat(hint.safety()).contains(Safety.SAFE);
    assertThat(start(Level.of(board).withGoal(B, 2)).hint().safety()).contains(Safety.LOST);
  }

  @Test
  void aRewindGoesBackToWhereTheGoalWasInReach() {
    Game game =
        start(
            Level.of(Drawn.board("A B A A C C E", "B A . . D D .")).withGoal(B, 2).withShuffles(0));
    play(game, TRAP_CC);
    assertVetoed(game, Game::rewind, Veto.STILL_WINNABLE);
    play(game, BLUNDER, TRAP_DD);

    assertThat(game.rewind().state().movesPlayed()).isEqualTo(1);
  }

  @Test
  void clearingTheBoardShortOfTheGoalLoses() {
    Game game = start(Level.of(Drawn.board("A A")).withGoal(A, 4));

    assertThat(game.play(AA).state().status()).isEqualTo(Status.LOST);
    assertVetoed(game, Game::shuffle, Veto.LOST);
    game.use(PowerUp.named("more").adding(Map.of(AA.first(), A, AA.second(), A)));
    assertThat(game.play(AA).state().status()).isEqualTo(Status.WON);
  }

  @Test
  void starsCountTheScoreOfTheLevelAlone() {
    Game game = start(Level.of(Drawn.board("A A")), Level.of(EASY).withStars(10, 25, 1000));
    play(game, AA);
    assertThat(game.nextLevel().state().stars()).isZero();
    assertThat(game.play(AA).state().stars()).isEqualTo(1);
    assertThat(game.play(BB).state().stars()).isEqualTo(2);
    assertThat(game.state().levelScore()).isEqualTo(25);
  }

  @Test
  void theGamesOwnWordEndsALevelUntilItRestarts() {
    Game game = start(timed(EASY, 10));
    play(game, AA);
    game.pause();
    assertThat(game.lose("bomb \"7\"\n").state().status()).isEqualTo(Status.LOST);
    pass(1_000);

    GameState resumed = SavedGame.parse(game.save().toText()).restore(options).state();
    assertThat(resumed.lostBecause()).contains("bomb \"7\"\n");
    assertThat(resumed.timeLeft()).contains(seconds(10));
    assertVetoed(game, Game::undo, Veto.LOST);
    assertVetoed(game, it -> it.bomb(BB), Veto.LOST);
    assertThat(game.restart().state().status()).isEqualTo(Status.PLAYING);
    assertThat(game.state().lostBecause()).isEmpty();
  }
}
