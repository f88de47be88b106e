package dev.lianliankan.path.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

/** What this package offers the solver and the dealer, beyond what {@code Moves} shows of it. */
@StatisticsReport(onFailureOnly = true)
class SharedToolsProperties {
  @Property(seed = "1", tries = 600)
  void someMovesAreLegalAndEnough(
      @ForAll(supplier = Generators.Boards.class) Board board,
      @ForAll @IntRange(min = 1, max = 12) int count) {
    List<Move> legal = Reference.moves(board);
    LongList listed = new LongList();
    boolean complete = MoveFinder.list(Links.view(board), listed, count);
    List<Move> some = new MoveList(listed.toArray());
    assertThat(complete).isEqualTo(legal.size() <= count);
    Coverage.require("an early stop", some.size() * 4 < legal.size());
    assertThat(legal).containsAll(some);
    if (some.size() <= count) {
      assertThat(some).containsAll(legal);
    }
  }

  @Property(seed = "2")
  void aTileIsExposedIfAPathCanLeaveIt(
      @ForAll(supplier = Generators.SmallBoards.class) Board board) {
    Predicate<Position> free =
        cell ->
            board.contains(cell)
                ? !board.hasTile(cell) && !board.isWall(cell)
                : board.rules().border() == Border.OPEN;
    for (Position tile : board.tiles()) {
      int row = tile.row();
      int col = tile.col();
      assertThat(Links.view(board).isExposed(MoveList.cell(row, col)))
          .isEqualTo(
              Stream.of(
                      Position.of(row - 1, col),
                      Position.of(row + 1, col),
                      Position.of(row, col - 1),
                      Position.of(row, col + 1))
                  .anyMatch(free));
    }
  }

  @Property(seed = "3", tries = 600)
  void oneWordSuitsTwoTurnsUpTo62Cells(
      @ForAll(supplier = Generators.WideBoards.class) Board board) {
    Coverage.require("a board that fits", BitboardLinks.suits(board));
    assertThat(BitboardLinks.suits(board))
        .isEqualTo(board.rules().turns() == 2 && board.rows() <= 62 && board.cols() <= 62);
  }

  /** So many moves that the list drops its repeats while it grows. */
  @Example
  void everyPairOfALongRowIsListedOnce() {
    int tiles = 400;
    Board row = Layout.rectangle(1, tiles).toBoard();
    for (int turns : new int[] {2, 3, Rules.ANY_TURNS}) {
      long[] moves = MoveFinder.all(Links.view(row.withRules(Rules.classic().withTurns(turns))));
      assertThat(moves).hasSize(tiles * (tiles - 1) / 2).isSorted();
      assertThat(Arrays.stream(moves).distinct().count()).isEqualTo(moves.length);
    }
  }
}
