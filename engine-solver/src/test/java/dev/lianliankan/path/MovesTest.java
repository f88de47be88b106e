package dev.lianliankan.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Route;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovesTest {
  private static final Rules LEFT = Rules.classic().withGravity(Gravity.LEFT);
  private static final Move TWINS = Move.of(0, 0, 0, 1);
  private static final Move ENDS = Move.of(0, 0, 0, 2);

  @Test
  void answersPrintWhatHappened() {
    Board board = Drawn.board(LEFT, "A A B");
    assertThat(Moves.play(board, TWINS)).hasToString("(0, 0) > (0, 1), falls [B (0, 2) > (0, 0)]");
    assertThat(Moves.play(board, ENDS)).hasToString("refused: the faces do not match");
    assertThat(Moves.replay(board, List.of(TWINS)))
        .hasToString("1 moves played, then 1 tiles left");
    assertThat(Moves.replay(board, List.of(ENDS)))
        .hasToString("0 moves played, then the faces do not match");
  }

  @Test
  void answersAreEqualByContent() {
    List<Object> answers = differentAnswers();
    assertThat(answers).isEqualTo(differentAnswers()).hasSameHashCodeAs(differentAnswers());
    assertThat(answers).map(Object::hashCode).doesNotHaveDuplicates();
    assertThat(answers).allSatisfy(one -> assertThat(answers).filteredOn(one::equals).hasSize(1));
  }

  private static List<Object> differentAnswers() {
    return List.of(
        Moves.play(Drawn.board(LEFT, "A A ."), TWINS),
        Moves.play(Drawn.board(LEFT, "A . A"), ENDS),
        Moves.play(Drawn.board(LEFT, "A A B ."), TWINS),
        Moves.play(Drawn.board(LEFT, "A A . B"), TWINS),
        Moves.play(Drawn.board("A B ."), TWINS),
        Moves.play(Drawn.board("A B ."), ENDS),
        Moves.play(Drawn.board("A C ."), ENDS),
        Moves.replay(Drawn.board("A A"), List.of(TWINS)),
        Moves.replay(Drawn.board("A A"), List.of()),
        Moves.replay(Drawn.board(". ."), List.of()),
        Moves.replay(Drawn.board(". ."), List.of(TWINS)));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, Rules.ANY_TURNS})
  void linksTheCornersOfTheLargestBoardWithOneTurn(int turns) {
    int last = Board.MAX_SIDE - 1;
    Face face = Face.of("A");
    Board board =
        Board.builder(Board.MAX_SIDE, Board.MAX_SIDE)
            .rules(Rules.classic().withTurns(turns))
            .tile(0, 0, face)
            .tile(last, last, face)
            .build();
    Move move = Move.of(0, 0, last, last);
    assertThat(Moves.all(board)).isEqualTo(turns == 0 ? List.of() : List.of(move));
    assertThat(Moves.path(board, move).map(Route::of))
        .isEqualTo(turns == 0 ? Optional.empty() : Optional.of(Route.of(1, 2 * last)));
  }

  /** Cells are packed into 16 bits each, where a far column could pass for a near one. */
  @ParameterizedTest
  @ValueSource(ints = {65_536, 65_537, Integer.MAX_VALUE, Integer.MIN_VALUE})
  void aCellFarOffTheBoardIsRefused(int col) {
    Board board = Drawn.board("A A", "A A");
    assertThat(Moves.refusal(board, Move.of(0, 0, 0, col))).contains(Refusal.OFF_BOARD);
    assertThat(Moves.isLegal(board, 0, 0, 0, col)).isFalse();
    assertThat(Moves.partners(board, Position.of(0, col))).isEmpty();
  }
}
