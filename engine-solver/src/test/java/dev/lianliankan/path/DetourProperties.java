package dev.lianliankan.path;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class DetourProperties {
  @Property(seed = "1")
  void aDetourIsTheBestPathOfMoreThanOneStep(
      @ForAll(supplier = Generators.SmallBoards.class) Board any,
      @ForAll @IntRange(max = 3) int turns) {
    Board board = any.withRules(any.rules().withTurns(turns));
    for (Move move : Reference.moves(board)) {
      Optional<Route> best =
          everyPath(board, List.of(move.first()), move.second())
              .filter(path -> path.length() > 1 && Reference.isLegal(board, path))
              .min(comparingInt(LinkPath::turns).thenComparingInt(LinkPath::length))
              .map(Route::of);
      boolean sideBySide = Reference.route(board, move).orElseThrow().length() == 1;
      Coverage.require("neighbours with a way round", sideBySide && best.isPresent());
      Coverage.require("neighbours with none", best.isEmpty());

      Optional<LinkPath> detour = Moves.detour(board, move);

      assertThat(detour.map(Route::of)).isEqualTo(best);
      detour.ifPresent(path -> assertThat(Reference.isLegal(board, path)).isTrue());
    }
  }

  /** The paths within the turn limit that begin with these points, whatever they cross. */
  private static Stream<LinkPath> everyPath(Board board, List<Position> points, Position end) {
    Position last = Iterables.getLast(points);
    if (last.equals(end)) {
      return Stream.of(LinkPath.of(points));
    }
    if (points.size() > board.rules().turns() + 1) {
      return Stream.empty();
    }
    Position before = points.get(Math.max(0, points.size() - 2));
    Stream<Position> inRow =
        IntStream.rangeClosed(-1, board.cols()).mapToObj(col -> Position.of(last.row(), col));
    Stream<Position> inColumn =
        IntStream.rangeClosed(-1, board.rows()).mapToObj(row -> Position.of(row, last.col()));
    return Stream.concat(inRow, inColumn)
        .filter(next -> !next.equals(last))
        .filter(
            next ->
                points.size() == 1 || (next.row() != before.row() && next.col() != before.col()))
        .flatMap(
            next ->
                everyPath(
                    board,
                    ImmutableList.<Position>builder().addAll(points).add(next).build(),
                    end));
  }
}
