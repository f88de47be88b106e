package dev.lianliankan.search;

import static dev.lianliankan.testkit.Drawn.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Reference;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
  private static final Solver SOLVER = Solver.standard().withBudget(Budget.ofNodes(1_000_000));
  private static final Solver NO_SEARCH = SOLVER.withBudget(Budget.ofNodes(0));

  @Test
  void namesTheOddFaceWithoutSearching() {
    Obstacle obstacle = NO_SEARCH.solve(board("A A B B B")).obstacle().orElseThrow();
    assertThat(obstacle.kind()).isEqualTo(Obstacle.Kind.ODD_FACE);
    assertThat(obstacle.faces()).containsExactly(Face.of("B"));
    assertThat(obstacle).hasToString("an odd number of tiles show B");
  }

  @Test
  void namesEveryOddFaceAndEveryUnbalancedPair() {
    assertThat(NO_SEARCH.solve(board("1 1 8", "2 2 9")).obstacle().orElseThrow().faces())
        .containsExactly(Face.of(8), Face.of(9));
    Rules words =
        Rules.classic().withPair(List.of("a"), List.of("b")).withPair(List.of("c"), List.of("d"));
    assertThat(NO_SEARCH.solve(board(words, "a d d b b")).obstacle().orElseThrow().faces())
        .map(Face::text)
        .containsExactly("a", "d", "b");
    Obstacle many =
        NO_SEARCH
            .solve(Board.fromIds(new int[][] {IntStream.rangeClosed(1, 25).toArray()}, 0))
            .obstacle()
            .orElseThrow();
    assertThat(many.faces()).hasSize(25);
    assertThat(many.description()).endsWith("19, 20 and 5 more");
  }

  @Test
  void countsAGroupTogetherAndAPairSideBySide() {
    Rules rules = Rules.classic().withGroup("F", "G").withPair(List.of("cat"), List.of("猫"));
    assertThat(SOLVER.solve(board(rules, "F G cat 猫")).verdict()).isEqualTo(Verdict.SOLVABLE);
    Obstacle obstacle = NO_SEARCH.solve(board(rules, "F G cat cat")).obstacle().orElseThrow();
    assertThat(obstacle.kind()).isEqualTo(Obstacle.Kind.UNBALANCED_PAIR);
    assertThat(obstacle.faces()).containsExactly(Face.of("cat"));
  }

  @Test
  void namesNoFaceThatHasLeftTheBoard() {
    Board board = board(Rules.classic().withGroup("F", "G"), "F F G");
    Board rest = Moves.play(board, Move.of(0, 0, 0, 1)).board();
    assertThat(SOLVER.solve(rest).obstacle().orElseThrow().faces()).containsExactly(Face.of("G"));
  }

  @Test
  void saysWhenThereIsNoMove() {
    assertThat(NO_SEARCH.solve(board("A B", "B A")).obstacle().orElseThrow().kind())
        .isEqualTo(Obstacle.Kind.NO_MOVE);
  }

  @Test
  void listsTheTilesThatCanNeverBeFreed() {
    Obstacle obstacle = SOLVER.solve(board("A B C", "B A C")).obstacle().orElseThrow();
    assertThat(obstacle.kind()).isEqualTo(Obstacle.Kind.EXHAUSTED);
    assertThat(obstacle.trappedTiles())
        .containsExactly(
            Position.of(0, 0), Position.of(0, 1), Position.of(1, 0), Position.of(1, 1));
  }

  @ParameterizedTest
  @EnumSource(Gravity.class)
  void decidesDegenerateBoards(Gravity gravity) {
    Rules rules = Rules.classic().withGravity(gravity);
    for (Board board :
        List.of(
            board(rules, "."),
            board(rules, "A"),
            board(rules, "# #", "# #"),
            board(rules, "A B B A"),
            board(rules, "A", "B", "A", "B"),
            board(rules, "A A A", "A A A"),
            board(rules, "A B C", "C A B"))) {
      Verdict expected = Reference.isSolvable(board) ? Verdict.SOLVABLE : Verdict.UNSOLVABLE;
      assertThat(SOLVER.solve(board).verdict()).as("%s", board).isEqualTo(expected);
      assertThat(SOLVER.hint(board).safety()).isEqualTo(safetyOf(expected));
      assertThat(SOLVER.grade(board).keySet()).containsExactlyElementsOf(Reference.moves(board));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "16, 30, 40, 2, NONE",
    "40, 70, 30, 2, NONE",
    "70, 40, 1, 2, NONE",
    "36, 36, 60, 3, NONE",
    "36, 36, 8, 1, NONE",
    "40, 40, 30, 2147483647, NONE",
    "70, 70, 10, 2, DOWN"
  })
  void solvesLargeRoomyBoards(int rows, int cols, int faces, int turns, Gravity gravity) {
    Rules rules = Rules.classic().withTurns(turns).withGravity(gravity);
    for (long seed = 0; seed < (rows * cols < 500 ? 200 : 3); seed++) {
      Board board = Dealer.of(rows, cols).withRules(rules).withFaceCount(faces).dealPlain(seed);
      Solution solution = SOLVER.solve(board).solution().orElseThrow();
      assertThat(Moves.replay(board, solution.moves()).isSolution()).isTrue();
    }
  }

  /** Its matching pairs are too many for the pairing search, so only greedy play can do it. */
  @Test
  void solvesAHugeRoomyBoardInFewNodes() {
    Board board = Dealer.of(300, 300).withFaceCount(30).dealPlain(1);
    assertThat(SOLVER.withBudget(Budget.ofNodes(20)).solve(board).verdict())
        .isEqualTo(Verdict.SOLVABLE);
  }

  /** On these deals greedy play ends in a lost endgame, and has to take moves back. */
  @ParameterizedTest
  @CsvSource({"40, 2, 5", "40, 2, 42", "20, 1, 7", "20, 1, 21"})
  void mendsAGreedyGameThatWentWrong(int faces, int turns, long seed) {
    Rules rules = Rules.classic().withTurns(turns).withBorder(Border.CLOSED);
    Board board = Dealer.of(16, 30).withRules(rules).withFaceCount(faces).dealPlain(seed);
    Solution solution = SOLVER.solve(board).solution().orElseThrow();
    assertThat(Reference.clears(board, solution.moves())).isTrue();
  }

  @Test
  void provesThatAWalledInTileSpoilsALargeBoard() {
    BoardBuilder builder = Dealer.of(80, 80).withFaceCount(1).dealPlain(0).toBuilder();
    builder.wall(39, 40).wall(41, 40).wall(40, 39).wall(40, 41);
    assertThat(SOLVER.solve(builder.build()).obstacle().orElseThrow().trappedTiles())
        .containsExactly(Position.of(40, 40));
  }

  @ParameterizedTest
  @EnumSource(names = {"NONE", "LEFT"})
  void stopsAtItsBudgetAndStillOffersALegalMove(Gravity gravity) {
    Board board = Dealer.of(8, 18).withRules(Rules.classic().withGravity(gravity)).deal(1).board();
    for (Budget budget : List.of(Budget.ofNodes(0), Budget.ofTime(Duration.ZERO))) {
      Solver solver = SOLVER.withBudget(budget);
      assertThat(solver.solve(board).verdict()).isEqualTo(Verdict.UNKNOWN);
      assertThat(solver.hint(board).safety()).isEqualTo(Safety.UNKNOWN);
      assertThat(solver.hint(board).move()).isEqualTo(Moves.simplest(board));
      assertThat(solver.grade(board).values()).isNotEmpty().containsOnly(Safety.UNKNOWN);
      assertThat(solver.postmortem(board, List.of()).isCertain()).isFalse();
    }
  }

  @Test
  void takesExactlyItsNodes() {
    Board board =
        Dealer.of(8, 18).withRules(Rules.classic().withGravity(Gravity.LEFT)).dealPlain(1);
    SolveResult result = SOLVER.withBudget(Budget.ofNodes(500)).solve(board);
    assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(result.nodes()).isEqualTo(500);
  }

  @Test
  void refusesNegativeBudgetsAndIllegalGames() {
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(Budget.ofNodes(-1)).isNull());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(Budget.ofTime(Duration.ofNanos(-1))).isNull());
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                assertThat(SOLVER.postmortem(board("A B"), List.of(Move.of(0, 0, 0, 1)))).isNull())
        .withMessageContaining("faces do not match");
  }

  @Test
  void acceptsATimeLimitTooLongForNanoseconds() {
    Solver patient = SOLVER.withBudget(Budget.ofTime(Duration.ofSeconds(Long.MAX_VALUE)));
    assertThat(patient.solve(board("A A")).verdict()).isEqualTo(Verdict.SOLVABLE);
  }

  @Test
  void gradingRefusesMillionsOfMovesAndStopsListingWhenInterrupted() {
    int[][] ids = new int[100][100];
    for (int cell = 0; cell < 100 * 100; cell++) {
      ids[cell / 100][cell % 100] = cell / 100 % 2 * (cell % 2);
    }
    Board open = Board.fromIds(ids, 0).withRules(Rules.classic().withTurns(Rules.ANY_TURNS));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.grade(open))
        .withMessageContaining("moves");
    Thread.currentThread().interrupt();
    try {
      assertThat(SOLVER.grade(open).values())
          .hasSizeLessThan(100_000)
          .doesNotContain(Safety.SAFE, Safety.LOST);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static Safety safetyOf(Verdict verdict) {
    return switch (verdict) {
      case SOLVABLE -> Safety.SAFE;
      case UNSOLVABLE -> Safety.LOST;
      case UNKNOWN -> Safety.UNKNOWN;
    };
  }
}
