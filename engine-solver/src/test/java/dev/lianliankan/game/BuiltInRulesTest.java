package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.search.Safety;
import dev.lianliankan.testkit.Drawn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each built-in house rule, on a board small enough to follow by eye. */
class BuiltInRulesTest extends GameFixture {
  private Game start(Board board, String... rules) {
    Level level = Level.of(board).withWhenStuck(WhenStuck.END);
    for (String rule : rules) {
      level = level.withRule(rule);
    }
    return start(level);
  }

  @Test
  void neighboursNeedAPathRoundWhichIsTheOneDrawn() {
    Game game = start(Drawn.board("B C D B", "E A A E", "F D C F"), "no-neighbours");
    Move inner = Move.of(1, 1, 1, 2);

    assertThat(game.state().moves()).containsExactly(Move.of(0, 0, 0, 3), Move.of(2, 0, 2, 3));
    assertVetoed(game, it -> it.play(inner), Veto.FORBIDDEN);
    assertThat(game.play(inner).whyForbidden()).contains("Tiles side by side need a path round.");
    assertThat(game.play(inner)).hasToString("refused: Tiles side by side need a path round.");

    Outcome round = start(Drawn.board("A A", "B B"), "no-neighbours").play(AA);
    assertThat(round.path().get().points())
        .containsExactly(
            Position.of(0, 0), Position.of(-1, 0), Position.of(-1, 1), Position.of(0, 1));
  }

  @Test
  void aPathRoundKeepsToTheTurnLimit() {
    Board board = Drawn.board(". . .", "A A .", "# # #").toBuilder().wall(0, 1).build();
    for (int turns = 0; turns < 6; turns++) {
      Game game = start(board.withRules(Rules.classic().withTurns(turns)), "no-neighbours");
      assertThat(game.state().moves()).as("%s turns", turns).hasSize(turns >= 3 ? 1 : 0);
    }
  }

  @Test
  void aLockHoldsWhileAKeyIsOnTheBoardEvenBuried() {
    Game game = start(Drawn.pieces(Rules.classic(), "A A", "B/K B/K"), "lock K = A");

    assertThat(game.state().whyLocked(AA.first())).isPresent();
    assertThat(game.state().whyLocked(BB.first())).isEmpty();
    assertThat(game.state().ruleStatus()).containsExactly("Keys left: 2");
    assertThat(game.state().badges(AA.first())).isEmpty();
    assertThat(game.state().badges(BB.first())).containsExactly("key");
    assertVetoed(game, it -> it.select(AA.first()), Veto.FORBIDDEN);
    play(game, BB);
    assertThat(game.state().moves()).containsExactly(BB);
    play(game, BB, AA);
    assertThat(game.state().status()).isEqualTo(Status.WON);
  }

  @Test
  void gravityTurnsWithTheMovesAndUndoTurnsItBack() {
    Game game = start(Drawn.board("A A C", "B B .", "C D D"), "turning left up");

    assertThat(game.play(AA).state().board()).isEqualTo(Drawn.board("C . .", "B B .", "C D D"));
    assertThat(game.state().ruleStatus()).containsExactly("Next fall: up");
    Outcome second = game.play(BB);
    assertThat(second.state().board()).isEqualTo(Drawn.board("C D D", "C . .", ". . ."));
    assertThat(second.stages()).map(stage -> stage.effects().fell().size()).containsExactly(0, 3);
    assertThat(game.undo().stages()).isEqualTo(second.stages());
    assertThat(game.play(BB).state().board()).isEqualTo(second.state().board());
  }

  @Test
  void zonesActInTheOrderWrittenAfterTheBoardsOwnGravity() {
    Rules down = Rules.classic().withGravity(Gravity.DOWN);
    Game game =
        start(Drawn.board(down, "B . B .", "A A . ."), "zone right 2 1 2 2", "zone up 1 2 2 9");

    assertThat(game.state().pieces())
        .map(piece -> String.join("", game.state().badges(piece.position())))
        .containsExactly("", "↑", "→", "→↑");
    assertThat(game.play(BB).state().board()).isEqualTo(Drawn.board(down, ". B B .", ". . . ."));
  }

  @Test
  void anchoredIceHoldsWhatLiesOnItUntilItThaws() {
    Rules down = Rules.classic().withGravity(Gravity.DOWN);
    Game game = start(Drawn.pieces(down, "C C", "B** B*", "A A"), "anchored-ice");

    assertThat(game.play(CC).state().board()).isEqualTo(Drawn.pieces(down, "C .", "B* C", ". B"));
  }

  @Test
  void aMoveLimitLosesUnlessTheLastMoveWinsAndARevivalAllowsFiveMore() {
    Game game = start(EASY, "moves 2");
    play(game, AA, BB);

    assertThat(game.state().status()).isEqualTo(Status.LOST);
    assertThat(game.state().lostBecause()).contains("You have run out of moves.");
    assertThat(game.state().moves()).isEmpty();
    assertVetoed(game, it -> it.play(CC), Veto.LOST);
    assertVetoed(game, it -> it.bomb(CC), Veto.LOST);
    assertThat(game.revive().state().ruleStatus()).containsExactly("Moves left: 5");

    Game exact = start(EASY, "moves 4");
    play(exact, AA, BB, CC, DD);
    assertThat(exact.state().status()).isEqualTo(Status.WON);
  }

  @Test
  void aFuseLosesOnlyWhileItsFaceIsThereAndHintsPutItOut() {
    Game game = start(EASY, "fuse 1 D");

    assertThat(game.state().badges(DD.first())).containsExactly("1");
    assertThat(game.hint().move()).contains(DD);
    assertThat(game.play(AA).state().status()).isEqualTo(Status.LOST);
    assertThat(game.rewind().state().board()).isEqualTo(EASY);
    play(game, DD, AA);
    assertThat(game.state().ruleStatus()).isEmpty();
  }

  @Test
  void refillComesLastAndGivesNewIds() {
    Game game = start(Drawn.board("B B", "A A"), "refill", "turning down");

    Outcome outcome = game.play(BB);

    assertThat(outcome.changed()).map(Piece::id).containsExactly(0, 1);
    assertThat(outcome.added()).map(Piece::id).containsExactly(4, 5);
    assertThat(outcome.added()).map(Piece::position).containsExactly(AA.first(), AA.second());
    assertThat(game.hint().safety()).contains(Safety.UNKNOWN);
    game.undo();
    assertThat(game.play(BB).state().board()).isEqualTo(outcome.state().board());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rocket 3 | has no rule \"rocket\"",
        "moves | A number is missing",
        "moves 0 | from 1 to",
        "moves 3 4 | \"4\" is too much",
        "lock A B | \"=\" must come before \"B\"",
        "lock A = A | cannot lock itself",
        "turning down sideways | \"sideways\" is not known",
        "zone inward 1 1 2 2 | down, up, left or right",
        "zone down 3 3 1 1 | top left corner"
      })
  void aWrongRuleIsRefusedOnItsLine(String rule, String words) {
    assertUnreadable(() -> Campaign.parse("level:\nA A\nrule: " + rule), 3, words);
    assertUnreadable(() -> Level.of(EASY).withRule(rule), 0, words);
  }

  @Test
  void aFaceWithASpaceGoesInQuotesAndReadsBack() {
    Level level =
        Level.of(Board.fromStrings(new String[][] {{"a key", "a key"}, {"B", "B"}}))
            .withRule("lock  \"a key\" = B");

    assertThat(start(level).state().moves()).containsExactly(AA);
    assertThat(Campaign.parse(Campaign.of(level).toText()).levels()).containsExactly(level);
  }
}
