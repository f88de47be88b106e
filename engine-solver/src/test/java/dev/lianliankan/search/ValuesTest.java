package dev.lianliankan.search;

import static dev.lianliankan.testkit.Drawn.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lianliankan.Values;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private static final Solver SOLVER = Solver.standard();
  private static final Solver NO_SEARCH = SOLVER.withBudget(Budget.ofNodes(0));
  private static final Board EASY = board("A A");
  private static final Board STUCK = board("A B", "B A");
  private static final Board TRAPPED = board("A B C", "B A C");
  private static final Move MOVE = Move.of(0, 0, 0, 1);

  @Test
  void areEqualExactlyWhenTheySayTheSame() {
    Values.assertAllDiffer(
        () ->
            List.of(
                Solver.standard(),
                Solver.standard().withBudget(Budget.ofNodes(7)),
                Budget.unlimited(),
                Budget.ofNodes(1),
                Budget.ofNodes(1).withTime(Duration.ofSeconds(1)),
                Solution.of(EASY, List.of()),
                Solution.of(EASY, List.of(MOVE)),
                Solution.of(STUCK, List.of()),
                SOLVER.solve(EASY),
                SOLVER.solve(board("B B")),
                SOLVER.solve(STUCK),
                SOLVER
                    .withBudget(Budget.ofNodes(1))
                    .solve(board(Rules.classic().withGravity(Gravity.DOWN), "A A B B")),
                SOLVER.solve(STUCK).obstacle().orElseThrow(),
                SOLVER.solve(TRAPPED).obstacle().orElseThrow(),
                SOLVER.solve(board("A")).obstacle().orElseThrow(),
                SOLVER.solve(board("B")).obstacle().orElseThrow(),
                SOLVER.hint(EASY),
                SOLVER.hint(board("B B")),
                NO_SEARCH.hint(EASY),
                SOLVER.hint(STUCK),
                SOLVER.hint(TRAPPED),
                SOLVER.postmortem(EASY, List.of()),
                SOLVER.postmortem(board("B B"), List.of()),
                SOLVER.postmortem(EASY, List.of(MOVE)),
                SOLVER.postmortem(STUCK, List.of()),
                NO_SEARCH.postmortem(EASY, List.of()),
                Rating.measure(EASY, 1, 1),
                Rating.measure(STUCK, 1, 1),
                WinRate.of(1, 2),
                WinRate.of(2, 2),
                WinRate.of(1, 3),
                new SurveyResult(5, 1, 1, 0),
                new SurveyResult(6, 1, 1, 0),
                new SurveyResult(5, 1, 1, 1),
                new SurveyResult(5, 2, 1, 0),
                new SurveyResult(5, 1, 2, 0)));
  }

  @Test
  void sayWhatTheyHold() {
    Budget budget = Budget.ofNodes(5).withTime(Duration.ofSeconds(2));
    assertThat(budget).hasToString("5 nodes in PT2S");
    assertThat(budget.nodes()).hasValue(5);
    assertThat(Budget.unlimited()).hasToString("any nodes in any time");
    assertThat(Budget.unlimited().nodes()).isEmpty();
    assertThat(SOLVER.hint(EASY)).hasToString(MOVE + " SAFE");
    assertThat(SOLVER.hint(STUCK)).hasToString("no move LOST");
    assertThat(SOLVER.solve(STUCK)).hasToString("UNSOLVABLE, nodes 0: no move is legal");
    assertThat(SOLVER.solve(TRAPPED).obstacle().orElseThrow())
        .hasToString("every way to play gets stuck: 4 of the tiles can never be freed");
    assertThat(SOLVER.postmortem(EASY, List.of(MOVE))).hasToString("winnable after move 1");
    assertThat(NO_SEARCH.postmortem(EASY, List.of()))
        .hasToString("never winnable, as far as is known");
    assertThat(Solution.of(EASY, List.of(MOVE))).hasToString("[" + MOVE + "]");
    SurveyResult survey = new SurveyResult(10, 6, 3, 0);
    assertThat(survey).hasToString("6 solvable, 3 unsolvable, 1 unknown");
    assertThat(survey.deals()).isEqualTo(10);
    assertThat(survey.solvableShare().wins()).isEqualTo(6);
    assertThat(survey.solvableShare().games()).isEqualTo(10);
  }

  @Test
  void aSolutionKeepsItsOwnCopyOfTheMoves() {
    List<Move> moves = new ArrayList<>(List.of(MOVE));
    Solution solution = Solution.of(EASY, moves);
    moves.clear();
    assertThat(solution.moves()).containsExactly(MOVE);
  }

  @Test
  void aWinRateRefusesImpossibleCounts() {
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(WinRate.of(3, 2)).isNull());
    assertThatIllegalArgumentException().isThrownBy(() -> assertThat(WinRate.of(-1, 2)).isNull());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(WinRate.measure(EASY, 0, 1)).isNull())
        .withMessageContaining("at least one game");
  }
}
