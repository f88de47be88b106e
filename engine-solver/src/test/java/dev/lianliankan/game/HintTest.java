package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.testkit.Reference;
import org.junit.jupiter.api.Test;

class HintTest extends GameFixture {
  @Test
  void aHintIsSafeAndIsChargedOnceForAPosition() {
    Game game = start(Level.of(TRAP).withHints(1));
    Outcome hint = game.hint();

    assertThat(hint.kind()).isEqualTo(Outcome.Kind.HINTED);
    assertThat(hint.safety()).contains(Safety.SAFE);
    assertThat(hint.move().get()).isIn(Reference.safeMoves(TRAP));
    assertThat(hint.path().get().move()).isEqualTo(hint.move().get());
    assertThat(game.state().hint()).isEqualTo(hint.move());
    assertThat(game.hint().move()).isEqualTo(hint.move());
    assertThat(game.state().hintsLeft()).hasValue(0);
    assertThat(game.state().canHint()).isTrue();

    play(game, hint.move().get());
    assertThat(game.state().hint()).isEmpty();
    assertThat(game.state().canHint()).isFalse();
    assertVetoed(game, Game::hint, Veto.NO_HINTS_LEFT);
    assertThat(game.grantHints(2).state().hintsLeft()).hasValue(2);
  }

  @Test
  void noHintIsChargedWhenThereIsNoneToGive() {
    Game game = start(Level.of(CROSSED).withHints(1).withWhenStuck(WhenStuck.ASK));
    assertVetoed(game, Game::hint, Veto.NO_MOVE);
    assertThat(game.state().hintsLeft()).hasValue(1);
  }

  @Test
  void aHintOnALostPositionSaysSo() {
    Game game = start(TRAP);
    play(game, BLUNDER);
    Outcome hint = game.hint();
    assertThat(hint.safety()).contains(Safety.LOST);
    assertThat(hint.move().get()).isIn(TRAP_CC, TRAP_DD);
    assertThat(game.state().hintsLeft()).isEmpty();
    assertThat(game.state().hintsUsed()).isEqualTo(1);
  }

  @Test
  void hugeGrantsDoNotMakeAQuotaUnlimited() {
    Game game = start(Level.of(EASY).withHints(5));
    game.grantHints(Integer.MAX_VALUE);
    assertThat(game.grantHints(Integer.MAX_VALUE).state().hintsLeft())
        .hasValue(Integer.MAX_VALUE - 1);
  }

  @Test
  void theSolutionHasThreeOutcomesAndMarksTheGame() {
    Game game = start(TRAP);
    assertThat(game.state().usedSolution()).isFalse();
    Outcome solved = game.solve();
    assertThat(solved.kind()).isEqualTo(Outcome.Kind.SOLVE_ANSWERED);
    assertThat(Reference.clears(TRAP, solved.solveResult().get().solution().get().moves()))
        .isTrue();
    assertThat(game.restart().state().usedSolution()).isTrue();

    play(game, BLUNDER);
    assertThat(verdict(game)).isEqualTo(Verdict.UNSOLVABLE);
    assertThat(verdict(Game.of(Level.of(falling().deal(1).board()), 0, blind())))
        .isEqualTo(Verdict.UNKNOWN);
  }

  @Test
  void theSolutionOfADealOrAShuffleSparesTheSearchEvenAfterASave() {
    Game game = Game.of(Level.of(falling()), 1, blind());
    assertThat(verdict(resumedBlind(game))).isEqualTo(Verdict.SOLVABLE);
    game.shuffle();
    assertThat(verdict(resumedBlind(game))).isEqualTo(Verdict.SOLVABLE);
    game.undo();
    assertThat(game.hint().safety()).contains(Safety.SAFE);
  }

  @Test
  void theSolutionOfAHintSparesTheSearchEvenAfterASave() {
    Deal deal = falling().deal(1);
    Game game = start(deal.board());
    play(game, deal.solution().moves().get(0));
    assertThat(verdict(resumedBlind(game))).isEqualTo(Verdict.UNKNOWN);
    play(game, game.hint().move().get());
    assertThat(verdict(resumedBlind(game))).isEqualTo(Verdict.SOLVABLE);
    assertThat(resumedBlind(game).save()).isEqualTo(game.save());
  }

  private static Dealer falling() {
    return Dealer.of(4, 6).withRules(Rules.classic().withGravity(Gravity.DOWN));
  }

  /** A solver that can follow a solution, but not find one. */
  private GameOptions blind() {
    return options.withSolver(Solver.standard().withBudget(Budget.ofNodes(0)));
  }

  private Game resumedBlind(Game game) {
    return SavedGame.parse(game.save().toText()).restore(blind());
  }

  private static Verdict verdict(Game game) {
    return game.solve().solveResult().get().verdict();
  }
}
