package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WholeCampaignTest extends GameFixture {
  /** The player clicks any legal move, takes 3.5 seconds for each, and restarts a lost level. */
  @Test
  void aScriptedPlayerWinsTheBuiltInCampaignAndTheRefereeAgrees() {
    Game game = Game.of(Campaign.builtIn(), 2030, options);
    Set<Gravity> gravities = new HashSet<>();
    Set<Layout> shapes = new HashSet<>();
    List<Integer> sizes = new ArrayList<>();
    do {
      Board board = game.state().board();
      gravities.add(board.rules().gravity());
      shapes.add(Layout.of(board));
      sizes.add(board.tileCount());
      assertThat(board.faceCounts().keySet()).allMatch(face -> face.id() >= 1 && face.id() <= 42);
      playLevel(game);
    } while (!game.nextLevel().isRefused());

    GameState end = game.state();
    assertThat(end.status()).isEqualTo(Status.WON);
    assertThat(end.levelNumber()).isEqualTo(15);
    assertThat(end.usedUndo() || end.usedSolution()).isFalse();
    assertThat(gravities).hasSizeGreaterThan(5);
    assertThat(shapes).hasSizeGreaterThan(11);
    assertThat(sizes).startsWith(Collections.min(sizes)).endsWith(Collections.max(sizes));

    SavedGame saved = SavedGame.parse(game.save().toText());
    assertThat(saved.restore(options).campaign()).isEqualTo(Campaign.builtIn());
    assertThat(Referee.of(Campaign.builtIn(), 2030).check(saved).state()).contains(end);
  }

  private void playLevel(Game game) {
    Random eyes = new Random(1);
    for (int attempt = 0; attempt < 5 && game.state().pairsLeft() > 0; attempt++) {
      game.restart();
      while (game.state().status() == Status.PLAYING) {
        List<Move> moves = game.state().moves();
        Move move = moves.get(eyes.nextInt(moves.size()));
        pass(3_500);
        game.select(move.first());
        assertThat(game.select(move.second()).kind()).isEqualTo(Outcome.Kind.MATCHED);
      }
    }
  }
}
