package dev.lianliankan.search.internal.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.ChangeListener;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.core.internal.Transition;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.NumberedTiles;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

/** Both relaxations against the rule that they stand for, and their parts against slow twins. */
@StatisticsReport(onFailureOnly = true)
class RelaxationProperties {
  @Property(seed = "1", tries = 150)
  void theMatrixKnowsEveryLinkAsTilesAreLifted(
      @ForAll(supplier = Generators.Boards.class) Board any, @ForAll long seed) {
    Board board = any.withRules(any.rules().withTurns(2).withGravity(Gravity.NONE));
    NumberedTiles tiles = new NumberedTiles(board);
    if (!MatrixRelaxation.suits(tiles)) {
      return;
    }
    Edges edges = new Edges(tiles);
    LinkMatrix matrix = new LinkMatrix(tiles, edges);
    Coverage.require("several words of edges", edges.words() > 1);
    List<Integer> order = new ArrayList<>(IntStream.range(0, tiles.count).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    BoardBuilder rest = board.toBuilder();
    for (int step = 0; step < order.size(); step++) {
      if (step % (1 + order.size() / 4) == 0) {
        matrix.update();
        assertThat(movesOf(matrix, edges, tiles, rest.build()))
            .containsExactlyInAnyOrderElementsOf(Reference.moves(rest.build()));
      }
      int cell = tiles.cell[order.get(step)];
      matrix.vacate(cell);
      rest.empty(MoveList.row(cell), MoveList.col(cell));
    }
  }

  private static List<Move> movesOf(
      LinkMatrix matrix, Edges edges, NumberedTiles tiles, Board rest) {
    List<Move> moves = new ArrayList<>();
    for (int edge = 0; edge < edges.count; edge++) {
      Move move =
          MoveList.unpack(
              MoveList.pack(tiles.cell[edges.head[edge]], tiles.cell[edges.tail[edge]]));
      if ((matrix.linked(edge >> 6) >>> edge & 1) != 0
          && rest.hasTile(move.first())
          && rest.hasTile(move.second())) {
        moves.add(move);
      }
    }
    return moves;
  }

  @Property(seed = "7", tries = 50)
  void rulingAPairOutLeavesEveryOtherAsItWas(@ForAll long seed) {
    Board board = Dealer.of(16, 16).withFaceCount(3).dealPlain(seed);
    NumberedTiles tiles = new NumberedTiles(board);
    AllowedPairs allowed = new AllowedPairs(tiles);
    boolean[][] ruledOut = new boolean[tiles.count][tiles.count];
    Random random = new Random(seed);
    for (int i = 0; i < 3000; i++) {
      int tile = random.nextInt(tiles.count);
      int other = random.nextInt(tiles.count);
      if (tile != other && tiles.isMate(tile, other)) {
        assertThat(allowed.contains(tile, other)).isEqualTo(!ruledOut[tile][other]);
        allowed.toggle(tile, other);
        ruledOut[tile][other] ^= true;
        ruledOut[other][tile] ^= true;
      }
    }
  }

  /** Runs and trials follow each other on one object, as they do in a search. */
  @Property(seed = "2", tries = 400)
  void bothStickWhereThePlainRuleDoes(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int turns) {
    Random random = new Random(seed);
    Rules rules =
        Rules.classic()
            .withTurns(turns)
            .withBorder(random.nextBoolean() ? Border.OPEN : Border.CLOSED);
    Board board =
        Dealer.of(4, 6)
            .withRules(rules)
            .withFaceCount(5)
            .withStacks(4)
            .withIce(2 + random.nextInt(8))
            .withCrates(2)
            .dealPlain(seed);
    NumberedTiles tiles = new NumberedTiles(board);
    Relaxation relaxation =
        turns == 2 && random.nextBoolean()
            ? new MatrixRelaxation(tiles, Meter.unlimited())
            : new IncrementalRelaxation(tiles, Meter.unlimited());
    boolean[][] ruledOut = new boolean[tiles.count][tiles.count];
    for (int round = 0; round < 6; round++) {
      int[] stuck = slowlyStuck(board, tiles, ruledOut);
      // A later run may end early, and so miss that it would stick.
      if (!relaxation.run(new double[tiles.familyCount()])) {
        assertThat(stuck).isNotEmpty().isEqualTo(relaxation.stuckCells());
        assertThat(relaxation.wouldClear()).isFalse();
        Coverage.require("stuck after a change", round > 0 && stuck.length < 12);
      } else if (relaxation.goneCount == tiles.count) {
        assertThat(stuck).isEmpty();
        Coverage.require("cleared after a change", round > 0);
      }
      for (int change = 0; change < 5; change++) {
        int tile = random.nextInt(tiles.count);
        int mate = tiles.firstMate(tile) + random.nextInt(tiles.mateCount(tile));
        if (tile != mate) {
          relaxation.toggle(tile, mate);
          ruledOut[tile][mate] ^= true;
          ruledOut[mate][tile] ^= true;
        }
      }
    }
  }

  @Example
  void aPathOfThreeTurnsEndsOnATileThatHasThawed() {
    Rules rules = Rules.classic().withTurns(3).withBorder(Border.CLOSED);
    Board board = Drawn.pieces(rules, "B B # #", "A* . # #", "# . . #", "# # A* C", "# # # C");
    Relaxation relaxation = new IncrementalRelaxation(new NumberedTiles(board), Meter.unlimited());
    assertThat(relaxation.run(new double[3])).isTrue();
    assertThat(relaxation.goneCount).isEqualTo(6);
  }

  /** With many mates, a search for the cheapest may stop early; a trial's search must not. */
  @Example
  void aTrialFindsTheOneLinkedMateAmongMany() {
    BoardBuilder builder = Board.builder(1, 199).rules(Rules.classic().withTurns(0));
    for (int col = 0; col < 196; col += 2) {
      builder.tile(0, col, Face.of("A")).wall(0, col + 1);
    }
    Board board = builder.tile(0, 196, Face.of("A")).tile(0, 198, Face.of("A")).build();
    Relaxation relaxation = new IncrementalRelaxation(new NumberedTiles(board), Meter.unlimited());
    relaxation.toggle(98, 99);
    assertThat(relaxation.run(new double[1])).isFalse();
    assertThat(relaxation.stuckCells()).hasSize(100);
    relaxation.toggle(98, 99);
    assertThat(relaxation.wouldClear()).isFalse();
    assertThat(relaxation.stuckCells()).hasSize(98);
  }

  private static int[] slowlyStuck(Board start, NumberedTiles tiles, boolean[][] ruledOut) {
    Grid grid = Storage.grid(start).fork();
    Palette palette = Storage.palette(start);
    boolean[] gone = new boolean[tiles.count];
    for (boolean progress = true; progress; ) {
      progress = false;
      for (int tile = 0; tile < tiles.count; tile++) {
        for (int mate = tiles.firstMate(tile); tiles.isMate(tile, mate); mate++) {
          if (isOnTop(tile, tiles, gone, grid)
              && (gone[mate] || isOnTop(mate, tiles, gone, grid))
              && !ruledOut[tile][mate]
              && joined(
                  Storage.board(grid.fork(), palette, start.rules()),
                  tiles.cell[tile],
                  tiles.cell[mate])) {
            grid = grid.fork();
            Transition.removeAll(
                grid, palette, start.rules(), new int[] {tiles.cell[tile]}, ChangeListener.NONE);
            gone[tile] = true;
            progress = true;
          }
        }
      }
    }
    return IntStream.range(0, tiles.count)
        .filter(tile -> !gone[tile])
        .map(tile -> tiles.cell[tile])
        .distinct()
        .sorted()
        .toArray();
  }

  private static boolean isOnTop(int tile, NumberedTiles tiles, boolean[] gone, Grid grid) {
    int cell = tiles.cell[tile];
    return !gone[tile]
        && grid.code(MoveList.row(cell), MoveList.col(cell)) >= 0
        && IntStream.range(0, tiles.count)
            .noneMatch(upper -> tiles.below(upper) == tile && !gone[upper]);
  }

  private static boolean joined(Board board, int cell, int other) {
    Board withTarget =
        board.toBuilder().tile(MoveList.row(other), MoveList.col(other), Face.of("X")).build();
    return cell != other
        && Reference.routesFrom(withTarget, MoveList.position(cell))
            .containsKey(MoveList.position(other));
  }
}
