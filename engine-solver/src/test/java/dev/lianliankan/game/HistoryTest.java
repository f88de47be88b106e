package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest extends GameFixture {
  private static final Dealer FALLING =
      Dealer.of(8, 10).withRules(Rules.classic().withGravity(Gravity.LEFT));
  private final GameOptions noTime =
      options.withSolver(Solver.standard().withBudget(Budget.ofTime(Duration.ofNanos(1))));

  @Test
  void aKnownSolutionCountsForARewindWhateverTheBudget() {
    int rewinds = 0;
    for (int seed = 0; seed < 10; seed++) {
      Deal deal = FALLING.deal(seed);
      Game game = Game.of(Level.of(deal).withWhenStuck(WhenStuck.END), seed, noTime);
      deal.solution().moves().subList(0, 5).forEach(game::play);
      assertVetoed(game, Game::rewind, Veto.STILL_WINNABLE);
      while (game.state().status() == Status.PLAYING) {
        game.play(game.state().moves().get(0));
      }
      if (game.state().status() == Status.LOST) {
        assertThat(game.rewind().kind()).isEqualTo(Outcome.Kind.REWOUND);
        assertThat(game.state().movesPlayed()).isGreaterThanOrEqualTo(5);
        rewinds++;
      }
    }
    assertThat(rewinds).isPositive();
  }

  @Test
  void theSolutionOfAHintOutlivesUndoAndASave() {
    Game game = start(TRAP);
    play(game, TRAP_CC, TRAP_DD);
    game.hint();
    game.undo();

    Game resumed = SavedGame.parse(game.save().toText()).restore(noTime);

    assertVetoed(resumed, Game::rewind, Veto.STILL_WINNABLE);
    play(resumed, TRAP_DD, BLUNDER);
    assertThat(resumed.undo().state().movesPlayed()).isEqualTo(2);
    assertVetoed(resumed, Game::rewind, Veto.STILL_WINNABLE);
  }

  @Test
  void historyKeepsNoBoardOfAMoveOrAHint() {
    Game game = start(Level.of(FALLING));
    List<WeakReference<Board>> boards = new ArrayList<>();
    for (int move = 0; move < 30; move++) {
      boards.add(new WeakReference<>(game.play(game.hint().move().get()).state().board()));
    }
    System.gc();

    // The present board, and that of the latest hint.
    assertThat(boards).filteredOn(board -> board.get() != null).hasSizeLessThanOrEqualTo(2);
    assertThat(game.state().canUndo()).isTrue();
  }
}
