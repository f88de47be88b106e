package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Position;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class FallingProperties {
  /** Cut out and given walls for its anchors, a rectangle is a board with ordinary gravity. */
  @Property(seed = "1")
  void aRectangleFallsLikeABoardOfItsOwn(
      @ForAll(supplier = Generators.PieceBoards.class) Board board,
      @ForAll Gravity gravity,
      @ForAll Random random) {
    int top = random.nextInt(board.rows());
    int left = random.nextInt(board.cols());
    int rows = 1 + random.nextInt(board.rows() - top);
    int cols = 1 + random.nextInt(board.cols() - left);
    Set<Position> anchors = new HashSet<>(board.tiles());
    anchors.removeIf(tile -> random.nextInt(6) > 0);
    BoardBuilder own = Board.builder(rows, cols);
    for (Position at : cells(rows, cols)) {
      Position whole = Position.of(top + at.row(), left + at.col());
      own.cell(at.row(), at.col(), anchors.contains(whole) ? Cell.wall() : board.cellAt(whole));
    }
    Board fallen = changed(own.build(), grid -> Falling.settle(grid, gravity, ChangeListener.NONE));
    BoardBuilder expected = board.toBuilder();
    for (Position at : cells(rows, cols)) {
      if (!fallen.isWall(at)) {
        expected.cell(top + at.row(), left + at.col(), fallen.cellAt(at));
      }
    }

    // A corner that lies beyond an edge of the board counts as on that edge.
    Position first = Position.of(top == 0 ? -2 : top, left == 0 ? -2 : left);
    Position last =
        Position.of(
            top + rows == board.rows() ? board.rows() + 2 : top + rows - 1,
            left + cols == board.cols() ? board.cols() + 2 : left + cols - 1);
    IntPredicate isAnchored = cell -> anchors.contains(MoveList.position(cell));
    Board actual =
        changed(
            board,
            grid -> Falling.settle(grid, gravity, first, last, isAnchored, ChangeListener.NONE));

    Coverage.require("a fall", !actual.equals(board));
    assertThat(actual).isEqualTo(expected.build());
  }

  private static Board changed(Board board, Consumer<Grid> change) {
    Grid grid = Storage.grid(board).fork();
    change.accept(grid);
    return Storage.board(grid, Storage.palette(board), board.rules());
  }

  private static List<Position> cells(int rows, int cols) {
    return IntStream.range(0, rows * cols).mapToObj(i -> Position.of(i / cols, i % cols)).toList();
  }
}
