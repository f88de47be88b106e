package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.testkit.Drawn;
import org.junit.jupiter.api.Test;

class UndoTest extends GameFixture {
  @Test
  void undoPutsFallenTilesBack() {
    Board board = Drawn.board(STRAIGHT_DOWN, "A A", "B B", "C C");
    Game game = start(board);
    Outcome match = game.play(CC);
    assertThat(match.falls()).hasSize(4);

    Outcome undo = game.undo();
    assertThat(undo.kind()).isEqualTo(Outcome.Kind.UNDONE);
    assertThat(undo.state().board()).isEqualTo(board);
    assertThat(shifted(match.state().board(), undo.falls())).isEqualTo(without(board, CC));
    assertThat(undo.move()).contains(CC);
    assertThat(undo.isShuffled()).isFalse();
    assertThat(undo.points()).isEqualTo(-10);

    Outcome redo = game.redo();
    assertThat(redo.kind()).isEqualTo(Outcome.Kind.REDONE);
    assertThat(redo.falls()).isEqualTo(match.falls());
    assertThat(redo.state().score()).isEqualTo(10);
  }

  @Test
  void oneUndoTakesAMoveWithItsAutomaticShuffle() {
    Game game = start(Level.of(STICKS).withShuffles(1));
    Outcome match = game.play(LAST_MOVE);
    Outcome undo = game.undo();

    assertThat(shifted(match.state().board(), undo.shifts())).isEqualTo(match.settledBoard());
    assertThat(game.state().board()).isEqualTo(STICKS);
    assertThat(game.state().shufflesLeft()).hasValue(1);
    assertThat(game.redo().state().board()).isEqualTo(match.state().board());
    assertThat(game.state().shufflesLeft()).hasValue(0);
  }

  @Test
  void anUndoneShuffleComesAgainTheSameAndTheNextOneDiffers() {
    Game game = start(Level.of(Dealer.of(4, 6)));
    Board first = game.shuffle().state().board();
    game.undo();
    assertThat(game.shuffle().state().board()).isEqualTo(first);
    assertThat(game.shuffle().state().board()).isNotEqualTo(first);
  }

  @Test
  void undoMarksTheGameForEverAndANewMoveEndsTheRedo() {
    Game game = start(EASY);
    assertVetoed(game, Game::undo, Veto.NOTHING_TO_UNDO);
    play(game, AA);
    assertThat(game.state().usedUndo()).isFalse();
    assertThat(game.state().canUndo()).isTrue();
    assertThat(game.undo().state().canRedo()).isTrue();
    play(game, BB);
    assertThat(game.state().canRedo()).isFalse();
    assertVetoed(game, Game::redo, Veto.NOTHING_TO_REDO);
    assertThat(game.restart().state().usedUndo()).isTrue();
  }

  @Test
  void undoIntoAStuckPositionWaitsForThePlayer() {
    Game game = start(Level.of(CROSSED).withShuffles(0));
    game.bomb(Move.of(0, 0, 1, 1));
    game.grantShuffles(1);
    assertThat(game.undo().state().status()).isEqualTo(Status.STUCK);
    assertThat(game.state().board()).isEqualTo(CROSSED);
  }

  @Test
  void rewindGoesToJustBeforeTheBlunder() {
    Game game = start(Level.of(TRAP).withShuffles(0));
    play(game, TRAP_CC);
    assertVetoed(game, Game::rewind, Veto.STILL_WINNABLE);
    play(game, BLUNDER, TRAP_DD);

    Outcome rewind = game.rewind();
    assertThat(rewind.kind()).isEqualTo(Outcome.Kind.REWOUND);
    assertThat(rewind.state().board()).isEqualTo(without(TRAP, TRAP_CC));
    assertThat(rewind.state().usedUndo()).isTrue();
    assertThat(game.redo().move()).contains(BLUNDER);
    assertThat(game.redo().state().status()).isEqualTo(Status.LOST);
  }

  @Test
  void rewindPassesBombs() {
    Game game = start(Level.of(TRAP).withShuffles(0));
    play(game, BLUNDER);
    game.bomb(TRAP_CC);
    play(game, TRAP_DD);
    assertThat(game.rewind().state().board()).isEqualTo(TRAP);
  }

  @Test
  void thereIsNoRewindPastAShuffleOrInAGameThatWasNeverWinnable() {
    Game shuffled = start(STICKS);
    play(shuffled, LAST_MOVE);
    assertVetoed(shuffled, Game::rewind, Veto.STILL_WINNABLE);

    Game doomed = start(Level.of(STICKS).withShuffles(0));
    play(doomed, LAST_MOVE);
    assertVetoed(doomed, Game::rewind, Veto.NEVER_WINNABLE);
  }

  /** A game keeps its pieces in blocks of 16 x 16, which a small board does not fill. */
  @Test
  void undoBringsBackEveryPieceOfALargeBoard() {
    Dealer dealer = Dealer.of(40, 50).withRules(Rules.classic().withGravity(Gravity.DOWN));
    Level level = Level.of(dealer.withFaceCount(10));
    Game game = Game.of(level, 1, options);
    Board start = game.state().board();
    Sprites view = new Sprites(game.state());
    for (int i = 0; i < 5; i++) {
      view.follow(game.play(Iterables.getLast(game.state().moves())));
    }
    for (int i = 0; i < 5; i++) {
      view.follow(game.undo());
      view.assertShow(game.state());
    }
    assertThat(game.state().board()).isEqualTo(start);
  }
}
