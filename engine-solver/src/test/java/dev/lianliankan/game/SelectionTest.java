package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Reference;
import org.junit.jupiter.api.Test;

class SelectionTest extends GameFixture {
  private final Game game = start(Drawn.board("A A A .", "B C B A", "C # D D"));

  @Test
  void aSecondClickDeselects() {
    assertThat(game.select(Position.of(0, 0)).kind()).isEqualTo(Outcome.Kind.SELECTED);
    assertThat(game.state().selection()).contains(Position.of(0, 0));
    assertThat(game.select(Position.of(0, 0)).kind()).isEqualTo(Outcome.Kind.DESELECTED);
    assertThat(game.state().selection()).isEmpty();
  }

  @Test
  void theSelectionCanBeDropped() {
    assertVetoed(game, Game::deselect, Veto.NOTHING_SELECTED);
    game.select(Position.of(0, 0));
    assertThat(game.deselect().kind()).isEqualTo(Outcome.Kind.DESELECTED);
    assertThat(game.state().selection()).isEmpty();
  }

  @Test
  void aMatchTellsAllThatAViewNeeds() {
    Board before = game.state().board();
    game.select(Position.of(0, 1));
    Outcome match = game.select(Position.of(0, 0));

    assertThat(match.kind()).isEqualTo(Outcome.Kind.MATCHED);
    assertThat(match.isRefused()).isFalse();
    assertThat(match.move()).contains(AA);
    assertThat(match.path().get().points()).containsExactly(AA.first(), AA.second());
    assertThat(match.points()).isEqualTo(10);
    assertThat(match.isShuffled()).isFalse();
    assertThat(match.safety()).isEmpty();
    assertThat(match.before().board()).isEqualTo(before);
    assertThat(match.state().board()).isEqualTo(without(before, AA));
    assertThat(match.state().pairsLeft()).isEqualTo(4);
    assertThat(match.state().moves()).isEqualTo(Reference.moves(match.state().board()));
    assertThat(match).hasToString("MATCHED (0, 0)-(0, 1), now " + game);
  }

  @Test
  void fastClicksDoNotRemoveThreeTiles() {
    game.select(Position.of(0, 0));
    game.select(Position.of(0, 1));

    assertThat(game.select(Position.of(0, 1)).refusal()).contains(Refusal.NO_TILE);
    assertThat(game.select(Position.of(0, 2)).kind()).isEqualTo(Outcome.Kind.SELECTED);
    assertThat(game.state().board().tileCount()).isEqualTo(8);
  }

  @Test
  void aMismatchIsRefusedAndSelectsTheNewTile() {
    game.select(Position.of(0, 0));
    Outcome outcome = game.select(Position.of(1, 1));

    assertThat(outcome.veto()).contains(Veto.ILLEGAL_MOVE);
    assertThat(outcome.move()).contains(Move.of(0, 0, 1, 1));
    assertThat(outcome.path()).isEmpty();
    assertThat(outcome).hasToString("refused: " + Refusal.FACES_DIFFER.description());
    assertThat(game.state().selection()).contains(Position.of(1, 1));
    assertThat(game.select(Position.of(2, 0)).refusal()).contains(Refusal.NO_PATH);
  }

  @Test
  void aClickOnNoTileKeepsTheSelection() {
    game.select(Position.of(0, 0));

    assertThat(game.select(Position.of(0, 3)).refusal()).contains(Refusal.NO_TILE);
    assertThat(game.select(Position.of(2, 1)).refusal()).contains(Refusal.NO_TILE);
    assertThat(game.select(Position.of(-1, 0)).refusal()).contains(Refusal.OFF_BOARD);
    assertThat(game.state().selection()).contains(Position.of(0, 0));
  }

  @Test
  void aWholeMoveIgnoresTheSelectionAndEndsIt() {
    game.select(Position.of(1, 0));
    assertVetoed(game, g -> g.play(Move.of(0, 0, 1, 0)), Veto.ILLEGAL_MOVE);
    play(game, AA);
    assertThat(game.state().selection()).isEmpty();
  }
}
