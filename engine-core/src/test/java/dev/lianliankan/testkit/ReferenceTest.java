package dev.lianliankan.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Pins the reference to answers that can be checked on paper, since all else rests on it. */
class ReferenceTest {
  private static final Rules CLOSED = Rules.classic().withBorder(Border.CLOSED);

  @Test
  void goesRoundTheEdgeOnlyIfTheBorderIsOpen() {
    Move move = Move.of(0, 0, 0, 2);
    assertThat(Reference.route(Drawn.board("A B A"), move)).contains(Route.of(2, 4));
    assertThat(Reference.route(Drawn.board(CLOSED, "A B A"), move)).isEmpty();
    assertThat(Reference.route(Drawn.board(Rules.classic().withTurns(1), "A # A"), move)).isEmpty();
  }

  @Test
  void takesFewerTurnsOverFewerSteps() {
    Board board =
        Drawn.board(CLOSED.withTurns(Rules.ANY_TURNS), "A . # .", ". . . #", ". # . A", ". . . .");
    assertThat(Reference.route(board, Move.of(0, 0, 2, 3))).contains(Route.of(2, 7));
  }

  @Test
  void judgesADrawnPath() {
    Board board = Drawn.board("A B A");
    assertThat(Reference.isLegal(board, over(-1))).isTrue();
    assertThat(Reference.isLegal(board, over(-2))).isFalse();
    assertThat(Reference.isLegal(board.withRules(CLOSED), over(-1))).isFalse();
    assertThat(Reference.isLegal(board.withRules(Rules.classic().withTurns(1)), over(-1)))
        .isFalse();
    assertThat(Reference.isLegal(Drawn.board("A . B"), over(-1))).isFalse();
    assertThat(Reference.isLegal(Drawn.board("A . A", ". # ."), over(1))).isFalse();
    assertThat(Reference.isLegal(Drawn.board("A . A", ". . B"), over(1))).isFalse();
  }

  private static LinkPath over(int row) {
    return LinkPath.of(
        List.of(Position.of(0, 0), Position.of(row, 0), Position.of(row, 2), Position.of(0, 2)));
  }

  @Test
  void clearsOnlyWithLegalMovesThatLeaveNothing() {
    Board board = Drawn.board(CLOSED, "A B B A");
    Move inner = Move.of(0, 1, 0, 2);
    Move outer = Move.of(0, 0, 0, 3);
    assertThat(Reference.clears(board, List.of(inner, outer))).isTrue();
    assertThat(Reference.clears(board, List.of(outer, inner))).isFalse();
    assertThat(Reference.clears(board, List.of(inner))).isFalse();
    assertThat(Reference.clears(board, List.of(inner, inner))).isFalse();
  }

  @Test
  void searchesEveryGame() {
    assertThat(Reference.isSolvable(Drawn.board("A B", "B A"))).isFalse();
    assertThat(Reference.isSolvable(Drawn.board("#"))).isTrue();
    // Of the three moves, the middle one strands two tiles that no straight line joins.
    Board board = Drawn.board(CLOSED.withTurns(0), "A A", "A #", "A #");
    assertThat(Reference.safeMoves(board))
        .containsExactly(Move.of(0, 0, 0, 1), Move.of(1, 0, 2, 0));
    assertThat(Reference.winRate(board)).isCloseTo(2.0 / 3, within(1e-12));
  }

  @Test
  void iceLosesALayerToEachTileThatLeavesBesideIt() {
    Board board = Drawn.pieces(Rules.classic(), "A B** A/B", "* @ **");
    assertThat(Reference.moves(board)).containsExactly(Move.of(0, 0, 0, 2));
    assertThat(Reference.play(board, Move.of(0, 0, 0, 2)))
        .isEqualTo(Drawn.pieces(Rules.classic(), ". B B", ". @ *"));
    assertThat(Reference.isSolvable(board)).isTrue();
    assertThat(Reference.isSolvable(Drawn.pieces(Rules.classic(), "A/A"))).isFalse();
  }

  @Test
  void aGapLetsPathsThroughAndHoldsPiecesUp() {
    Rules rules = CLOSED.withGravity(Gravity.DOWN);
    Board board = Drawn.pieces(rules, "@ B* B/C", "* . .", "A ~ A");
    assertThat(Reference.moves(board)).containsExactly(Move.of(2, 0, 2, 2));
    assertThat(Reference.play(board, Move.of(2, 0, 2, 2)))
        .isEqualTo(Drawn.pieces(rules, ". . .", ". B* .", "@ ~ B/C"));
  }

  @Test
  void aSlideNeedsARunAndRoomBeyondIt() {
    Rules rules = CLOSED.withTurns(0).withSliding(true);
    Move slide = Move.slide(Position.of(0, 0), Position.of(1, 2), Position.of(0, 2));
    Board board = Drawn.pieces(rules, "A B* @ . .", ". . A . .");
    assertThat(Reference.moves(board)).containsExactly(slide);
    assertThat(Reference.route(board, slide)).contains(Route.of(1, 3));
    assertThat(Reference.play(board, slide))
        .isEqualTo(Drawn.pieces(rules, ". . . B @", ". . . . ."));
    assertThat(Reference.isLegal(board.withRules(CLOSED), slide)).isFalse();
    assertThat(
            List.of(
                "A . B . .", "A B C . ~", "A B C D .", "A # . . .", "A/B B . . .", "A* B . . ."))
        .noneMatch(row -> Reference.isLegal(Drawn.pieces(rules, row, ". . A . ."), slide));
  }

  /** The first move is one of 2 useful tiles among 4, and the second one of 2 among 2. */
  @Test
  void looksAreAMeanOverAllMoves() {
    assertThat(Reference.looks(Drawn.board(CLOSED, "A B B A")))
        .isCloseTo((5.0 / 3 + 1) / 2, within(1e-12));
    assertThat(Reference.looks(Drawn.board("A B", "B A"))).isZero();
  }
}
