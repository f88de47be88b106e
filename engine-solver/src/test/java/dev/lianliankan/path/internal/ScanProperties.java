package dev.lianliankan.path.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** Each strategy on its own, since behind {@code Moves} one can cover for a fault in another. */
@StatisticsReport(onFailureOnly = true)
class ScanProperties {
  @Property(seed = "1", tries = 400)
  void bothTwoTurnScansFindEveryMove(@ForAll(supplier = Generators.Boards.class) Board any) {
    Coverage.requireWide(any);
    Board board = any.withRules(any.rules().withTurns(2));
    Links links = Links.view(board);
    LongList byPairs = new LongList();
    ExposedTiles exposed = NeighbourScan.run(links, into(byPairs, links));
    PairScan.run(links, byClass(links, exposed), into(byPairs, links));
    LongList byCorridors = new LongList();
    assertThat(cellsOf(NeighbourScan.run(links, into(byCorridors, links)))).isSorted();
    CorridorScan.run(links, into(byCorridors, links));
    for (LongList found : List.of(byPairs, byCorridors)) {
      found.sortDistinct();
      assertThat(new MoveList(found.toArray())).isEqualTo(Reference.moves(board));
    }
  }

  @Property(seed = "4", tries = 300)
  void theRunScanFindsEveryLinkUnderAnyTurnLimit(
      @ForAll(supplier = Generators.Boards.class) Board board) {
    Links links = Links.view(board);
    Coverage.requireWide(board);
    LongList found = new LongList();
    ExposedTiles exposed = NeighbourScan.run(links, into(found, links));
    Coverage.require("more than one word of tiles", exposed.size() > 64);
    RunScan.run(links, byClass(links, exposed), into(found, links));
    found.sortDistinct();
    assertThat(new MoveList(found.toArray())).isEqualTo(Reference.moves(board));
  }

  private static MoveSink into(LongList moves, Links links) {
    return new MoveSink.All(links, moves, Integer.MAX_VALUE);
  }

  private static int matchingPairs(Links links, int[] cells) {
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      for (int j = 0; j < i; j++) {
        count += links.matches(cells[i], cells[j]) ? 1 : 0;
      }
    }
    return count;
  }

  /** The scan is fast because it passes over buried tiles. */
  @Property(seed = "2", tries = 150)
  void onlyExposedTilesAreScanned(@ForAll(supplier = Generators.Boards.class) Board board) {
    Coverage.requireWide(board);
    Links links = Links.view(board.withRules(board.rules().withBorder(Border.OPEN)));
    assertThat(cellsOf(NeighbourScan.run(links, into(new LongList(), links))))
        .isEqualTo(
            board.tiles().stream()
                .mapToInt(ScanProperties::cell)
                .filter(links::isExposed)
                .toArray());
  }

  @Property(seed = "3", tries = 400)
  void bothPathFindersAndTheFloodAgreeWithTheReference(
      @ForAll(supplier = Generators.Boards.class) Board board, @ForAll Random random) {
    Assume.that(!board.isCleared());
    Position from = board.tiles().get(random.nextInt(board.tileCount()));
    Map<Position, Route> routes = Reference.routesFrom(board, from);
    Map<Position, Route> classic =
        Reference.routesFrom(board.withRules(board.rules().withTurns(2)), from);
    Links links = Links.view(board);
    Grid grid = links.grid();
    int turns = board.rules().turns();
    for (Position to : board.tiles()) {
      if (!to.equals(from)) {
        LinkPath direct =
            TwoTurns.path(grid, links.margin(), from.row(), from.col(), to.row(), to.col());
        LinkPath searched =
            PathSearch.path(
                grid,
                links.margin(),
                turns,
                from.row(),
                from.col(),
                to.row(),
                to.col(),
                /* goesRound= */ false);
        assertThat(direct == null ? null : Route.of(direct)).isEqualTo(classic.get(to));
        assertThat(searched == null ? null : Route.of(searched)).isEqualTo(routes.get(to));
        assertThat(links.find(cell(from), tile -> tile == cell(to)))
            .isEqualTo(routes.containsKey(to) ? cell(to) : -1);
      }
    }
    Set<Integer> visited = new TreeSet<>();
    links.flood().visit(cell(from), turns, visited::add);
    assertThat(List.copyOf(visited))
        .isEqualTo(routes.keySet().stream().map(ScanProperties::cell).toList());
  }

  private static int cell(Position position) {
    return MoveList.cell(position.row(), position.col());
  }

  private static int[] cellsOf(ExposedTiles tiles) {
    return IntStream.range(0, tiles.size()).map(tiles::cell).toArray();
  }

  private static TilesByClass byClass(Links links, ExposedTiles exposed) {
    int[] sizes = new int[2 * links.palette().familyCount() + 1];
    assertThat(exposed.countPairs(links.palette(), sizes))
        .isEqualTo(matchingPairs(links, cellsOf(exposed)));
    return new TilesByClass(exposed, links.palette(), sizes);
  }
}
