package dev.lianliankan.search.internal.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import dev.lianliankan.search.internal.TileCounts;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

/** The two clearings, and the learning on top of them, against the reference and each other. */
@StatisticsReport(onFailureOnly = true)
class PairingProperties {
  @Property(seed = "1", tries = 150)
  void theMatrixKnowsEveryLinkAsTilesAreLifted(
      @ForAll(supplier = Generators.Boards.class) Board any, @ForAll long seed) {
    Board board = any.withRules(any.rules().withTurns(2).withGravity(Gravity.NONE));
    Tiles tiles = new Tiles(board, new TileCounts(board));
    if (!MatrixClearing.suits(board, tiles)) {
      return;
    }
    Edges edges = new Edges(tiles);
    LinkMatrix matrix = new LinkMatrix(board, tiles, edges);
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

  private static List<Move> movesOf(LinkMatrix matrix, Edges edges, Tiles tiles, Board rest) {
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

  @Property(seed = "2", tries = 1500)
  void bothSearchesAgreeWithTheReferenceOnTightBoards(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 3) int variant) {
    Rules tight = Rules.classic().withBorder(Border.CLOSED);
    Rules rules = variant == 3 ? tight.withPair(List.of("a", "b"), List.of("x")) : tight;
    Board board =
        Dealer.of(4, 6).withRules(rules).withFaceCount(variant == 0 ? 4 : 6).dealPlain(seed);
    boolean solvable = Reference.isSolvable(board);
    for (boolean matrix : new boolean[] {true, false}) {
      Meter meter = Meter.unlimited();
      SearchResult result = search(board, matrix, meter);
      assertThat(result.solution() != null).isEqualTo(solvable);
      requireSound(board, result);
      Coverage.require("a solution found by search", solvable && meter.nodes() > 2);
      Coverage.require("a proof found by search", !solvable && meter.nodes() > 2);
    }
  }

  @Property(seed = "3", tries = 250)
  void bothSearchesAgreeOnFullSizeBoards(@ForAll long seed, @ForAll boolean sixToAFace) {
    Board board =
        (sixToAFace ? Dealer.of(12, 22).withTilesPerFace(6) : Dealer.of(9, 16)).dealPlain(seed);
    Meter meter = Meter.unlimited();
    SearchResult byMatrix = search(board, true, meter);
    SearchResult byScan = search(board, false, Meter.unlimited());
    assertThat(byMatrix.solution() != null).isEqualTo(byScan.solution() != null);
    assertThat(byMatrix.trapped()).isEqualTo(byScan.trapped());
    requireSound(board, byMatrix);
    requireSound(board, byScan);
    Coverage.require("a long proof", byMatrix.solution() == null && meter.nodes() > 30);
  }

  /** A board that was dealt with a solution can only be called unsolvable by a wrong clause. */
  @Property(seed = "4", tries = 40)
  void noLearnedClauseCutsOffTheLastSolution(@ForAll long seed) {
    Board board = Dealer.of(10, 18).deal(seed).board();
    assertThat(search(board, true, Meter.unlimited()).solution()).isNotNull();
    assertThat(search(board, false, Meter.unlimited()).solution()).isNotNull();
  }

  @Property(seed = "5", tries = 200)
  void trappedTilesAreNeverRemoved(@ForAll long seed) {
    Board board =
        Dealer.of(4, 6).withRules(Rules.classic().withBorder(Border.CLOSED)).dealPlain(seed);
    int[] trapped = search(board, true, Meter.unlimited()).trapped();
    Coverage.require("some but not all tiles trapped", trapped.length % 24 != 0);
    Random random = new Random(seed);
    for (List<Move> moves = Reference.moves(board);
        !moves.isEmpty();
        moves = Reference.moves(board)) {
      board = Reference.play(board, moves.get(random.nextInt(moves.size())));
    }
    for (int cell : trapped) {
      assertThat(board.hasTile(Position.of(MoveList.row(cell), MoveList.col(cell)))).isTrue();
    }
  }

  @Property(seed = "6", tries = 40)
  void aSolutionAmongUselessMovesIsFollowedWithoutSearching(@ForAll long seed) {
    Board board = Dealer.of(9, 16).dealPlain(seed);
    Meter unguided = Meter.unlimited();
    long[] solution = search(board, true, unguided).solution();
    Coverage.require("a solution found by search", solution != null && unguided.nodes() > 5);
    if (solution == null) {
      return;
    }
    List<Move> guide = new ArrayList<>(List.of(Move.of(-1, 0, 0, 0), Move.of(0, 0, 0, 99)));
    board.tiles().forEach(tile -> guide.add(Move.of(tile, tile)));
    guide.addAll(new MoveList(solution));
    guide.addAll(Reference.moves(board));
    for (boolean matrix : new boolean[] {true, false}) {
      Meter meter = Meter.unlimited();
      assertThat(search(board, matrix, guide, meter).solution())
          .containsExactlyInAnyOrder(solution);
      assertThat(meter.nodes()).isEqualTo(1);
    }
  }

  @Property(seed = "7", tries = 50)
  void rulingAPairOutLeavesEveryOtherAsItWas(@ForAll long seed) {
    Board board = Dealer.of(16, 16).withFaceCount(3).dealPlain(seed);
    Tiles tiles = new Tiles(board, new TileCounts(board));
    Partners partners = new Partners(tiles);
    boolean[][] ruledOut = new boolean[tiles.count][tiles.count];
    Random random = new Random(seed);
    for (int i = 0; i < 3000; i++) {
      int tile = random.nextInt(tiles.count);
      int other = random.nextInt(tiles.count);
      if (tile != other && tiles.isMate(tile, other)) {
        assertThat(partners.allows(tile, other)).isEqualTo(!ruledOut[tile][other]);
        partners.toggle(tile, other);
        ruledOut[tile][other] ^= true;
        ruledOut[other][tile] ^= true;
      }
    }
  }

  private static SearchResult search(Board board, boolean matrix, Meter meter) {
    return search(board, matrix, List.of(), meter);
  }

  private static SearchResult search(Board board, boolean matrix, List<Move> guide, Meter meter) {
    Tiles tiles = new Tiles(board, new TileCounts(board));
    Clearing clearing =
        matrix ? new MatrixClearing(board, tiles, meter) : new ScanClearing(board, tiles, meter);
    return PairingSearch.solve(clearing, guide, Meter.NO_LIMIT, meter);
  }

  private static void requireSound(Board board, SearchResult result) {
    if (result.solution() != null) {
      assertThat(Reference.clears(board, new MoveList(result.solution()))).isTrue();
    }
  }
}
