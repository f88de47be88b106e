package dev.lianliankan.bench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class InputsTest {
  @Test
  void stagesHaveTheirShareOfTilesOnDifferentBoardsThatRepeatWithTheSeed() {
    Workload half = new Workload(Size.SMALL, Stage.HALF_PLAYED, Variant.GRAVITY_DOWN);
    List<Board> boards = Boards.played(half);
    assertThat(boards).hasSize(256).doesNotHaveDuplicates().isEqualTo(Boards.played(half));
    assertThat(boards)
        .allMatch(board -> board.tileCount() == 30 && board.rules().gravity() == Gravity.DOWN);
    assertThat(Boards.played(new Workload(Size.SMALL, Stage.NEARLY_EMPTY, Variant.CLASSIC)))
        .allMatch(board -> board.tileCount() == 6);
  }

  @Test
  void everyLimitOnTurnsGetsTheSameBoards() {
    List<Board> classic = Boards.played(Operation.LINK.usualWorkload(Size.SMALL));
    assertThat(Boards.played(new Workload(Size.SMALL, Stage.HALF_PLAYED, Variant.THREE_TURNS)))
        .isEqualTo(
            classic.stream().map(board -> board.withRules(board.rules().withTurns(3))).toList());
  }

  @Test
  void gamesRunFromTheDealToTheLastPairOrUntilStuck() {
    List<Boards.Game> games = Boards.games(Operation.HINT.usualWorkload(Size.CLASSIC));
    assertThat(games)
        .hasSize(512)
        .allMatch(game -> game.positions().get(0).equals(game.deal().board()))
        .allMatch(game -> game.last().tileCount() == 2 || Moves.isStuck(game.last()))
        .anyMatch(game -> game.last().tileCount() == 2)
        .anyMatch(game -> Moves.isStuck(game.last()));
  }

  @Test
  void pairsMatchAndAreDifferentWhileTheyLast() {
    Board board = Dealer.of(8, 18).deal(1).board();
    assertThat(Pairs.matching(board, 64, new SplittableRandom(1)))
        .doesNotHaveDuplicates()
        .allMatch(
            pair ->
                !pair.first().equals(pair.second())
                    && board.faceAt(pair.first()).equals(board.faceAt(pair.second())))
        .anyMatch(pair -> !Moves.isLegal(board, pair));
    assertThat(Pairs.legal(board, 500, new SplittableRandom(1)))
        .hasSize(500)
        .hasSameElementsAs(Moves.all(board));
  }
}
