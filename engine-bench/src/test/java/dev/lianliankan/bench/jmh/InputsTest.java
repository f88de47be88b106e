package dev.lianliankan.bench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.infra.Blackhole;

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
    Dealer dealer = Dealer.of(8, 18);
    List<List<Board>> games =
        LongStream.range(0, 64).mapToObj(seed -> Boards.game(dealer.deal(seed))).toList();
    assertThat(games.get(5).get(0)).isEqualTo(dealer.deal(5).board());
    assertThat(Lists.transform(games, Iterables::getLast))
        .allMatch(last -> last.tileCount() == 2 || Moves.isStuck(last))
        .anyMatch(last -> last.tileCount() == 2)
        .anyMatch(Moves::isStuck);
  }

  @Test
  void boardsWithPiecesHaveATenthOfTheirCellsSpecialAndAsManyTiles() {
    Board board = new Workload(Size.CLASSIC, Stage.FULL, Variant.PIECES).dealer().dealPlain(1);
    assertThat(board.tileCount()).isEqualTo(144);
    assertThat(IntStream.range(0, 144).mapToObj(i -> board.cellAt(i / 18, i % 18)))
        .filteredOn(cell -> cell.faces().size() != 1 || cell.ice() > 0)
        .hasSize(14);
  }

  @Test
  void rivalsSearchTheSameBoardsOnceEachAndOthersInTheNextRound() {
    assertThat(searched(0)).hasSize(20).doesNotHaveDuplicates().isEqualTo(searched(0));
    assertThat(searched(1)).hasSize(20).doesNotContainAnyElementsOf(searched(0));
  }

  private static List<Object> searched(int round) {
    List<Object> boards = new ArrayList<>();
    Contender<Object> recorder =
        new Contender<>() {
          @Override
          public Map<Operation, Size> largestSizes() {
            return Map.of(Operation.SOLVE, Size.CLASSIC);
          }

          @Override
          public Object load(Board board) {
            return board;
          }

          @Override
          public Verdict solve(Object board, Duration limit) {
            boards.add(board);
            return Verdict.UNKNOWN;
          }
        };
    new Searches(recorder, Operation.SOLVE.usualWorkload(Size.CLASSIC), round, 0.05)
        .of(Operation.SOLVE)
        .run(
            new Blackhole(
                "Today's password is swordfish. I understand instantiating Blackholes directly is dangerous."));
    return boards;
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
