package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Each test is named for a false claim. The page's board must refute it, and no smaller one. */
class ExhaustiveNonLawsTest {
  @Test
  void evenCountsMakeABoardSolvable(TestInfo claim) {
    assertSmallestCounterexample(claim, Gravity.NONE, Reference::isSolvable);
  }

  @Test
  void anyLegalMoveIsSafe(TestInfo claim) {
    assertSmallestCounterexample(claim, Gravity.NONE, board -> losingMoves(board).isEmpty());
  }

  @Test
  void theLastTwoTilesOfAFaceAreSafeUnderGravity(TestInfo claim) {
    assertSmallestCounterexample(
        claim,
        Gravity.DOWN,
        board ->
            losingMoves(board).stream()
                .allMatch(
                    move -> board.faceCounts().get(board.faceAt(move.first()).orElseThrow()) > 2));
  }

  @Test
  void mirroringKeepsTheVerdictUnderASplitGravity(TestInfo claim) {
    assertSmallestCounterexample(
        claim,
        Gravity.SPLIT_HORIZONTAL,
        board -> Reference.isSolvable(board) == Reference.isSolvable(Reshape.mirrored(board)));
  }

  /** The legal moves that throw a solvable board away. */
  private static List<Move> losingMoves(Board board) {
    List<Move> safe = Reference.safeMoves(board);
    return safe.isEmpty()
        ? List.of()
        : Reference.moves(board).stream().filter(move -> !safe.contains(move)).toList();
  }

  private static void assertSmallestCounterexample(
      TestInfo claim, Gravity gravity, Predicate<Board> holds) {
    Board drawn = RulesPage.counterexample(claim.getTestMethod().orElseThrow().getName());
    Rules rules = Rules.classic().withGravity(gravity);
    int cells = drawn.rows() * drawn.cols();
    assertThat(holds.test(drawn)).isFalse();
    assertThat(EveryBoard.of(cells, rules).anyMatch(drawn::equals)).isTrue();
    assertThat(
            IntStream.range(1, cells)
                .boxed()
                .flatMap(fewer -> EveryBoard.of(fewer, rules))
                .filter(holds.negate()))
        .isEmpty();
  }
}
