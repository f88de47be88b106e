package dev.lianliankan.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The baselines give the engine's answers, or a comparison of their times would mean nothing. */
class BaselineProperties {
  private static final Duration AMPLE = Duration.ofMinutes(1);

  private final Engine engine = new Engine();

  /** A small board of any density, whose faces come in pairs. */
  private static Board board(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int rows = random.nextInt(1, 6);
    int cols = random.nextInt(2, 7);
    int places = rows * cols / 2;
    int pairs = random.nextBoolean() ? places : random.nextInt(1, places + 1);
    return Dealer.of(rows, cols)
        .withPairs(pairs)
        .withFaceCount(random.nextInt((pairs + 1) / 2, pairs + 1))
        .dealPlain(seed);
  }

  @Property(seed = "1", tries = 200)
  void theCornerScanFindsTheSameLinksAndPaths(@ForAll long seed) {
    assertSameLinks(new CornerScan(), board(seed));
  }

  @Property(seed = "2", tries = 200)
  void theBfsFindsTheSameLinksAndPathsWithAnyLimit(@ForAll long seed) {
    int turns = Math.floorMod(seed, 6);
    Rules rules = Rules.classic().withTurns(turns == 5 ? Rules.ANY_TURNS : turns);
    assertThat(new HeadingBfs().supports(rules)).isTrue();
    assertSameLinks(new HeadingBfs(), board(seed).withRules(rules));
  }

  private static <B> void assertSameLinks(Contender<B> baseline, Board board) {
    B loaded = baseline.load(board);
    List<Position> tiles = board.tiles();
    for (Position one : tiles) {
      for (Position other : tiles) {
        assertThat(baseline.isLinked(loaded, one.row(), one.col(), other.row(), other.col()))
            .isEqualTo(Moves.isLegal(board, one.row(), one.col(), other.row(), other.col()));
        if (one.compareTo(other) < 0) {
          Move move = Move.of(one, other);
          Optional<LinkPath> path = baseline.path(loaded, move).map(BaselineProperties::toPath);
          assertThat(path.map(BaselineProperties::shape))
              .isEqualTo(Moves.path(board, move).map(BaselineProperties::shape));
          path.ifPresent(found -> assertCrossesNoTile(board, found));
        }
      }
    }
  }

  private static LinkPath toPath(Object points) {
    return LinkPath.of(((List<?>) points).stream().map(Position.class::cast).toList());
  }

  /** Paths of equal turns and length may differ, so only these are compared. */
  private static List<Object> shape(LinkPath path) {
    return List.of(path.move(), path.turns(), path.length());
  }

  private static void assertCrossesNoTile(Board board, LinkPath path) {
    Position at = path.points().get(0);
    for (Position corner : path.points()) {
      while (!at.equals(corner)) {
        at =
            Position.of(
                at.row() + Integer.signum(corner.row() - at.row()),
                at.col() + Integer.signum(corner.col() - at.col()));
        assertThat(board.hasTile(at)).isEqualTo(at.equals(path.move().second()));
      }
    }
  }

  @Property(seed = "3")
  void everyPairListsTheSameMoves(@ForAll long seed) {
    Board board = board(seed);
    EveryPair baseline = new EveryPair();
    assertThat(baseline.allMoves(baseline.load(board))).isEqualTo(engine.allMoves(board));
    assertThat(baseline.firstMove(baseline.load(board))).isEqualTo(engine.firstMove(board));
  }

  @Property(seed = "4", tries = 30)
  void everyPairWinsAsOftenAtRandom(@ForAll long seed) {
    Board board = Dealer.of(6, 6).deal(seed).board();
    EveryPair baseline = new EveryPair();
    // Over four standard deviations of the difference.
    assertThat(baseline.playouts(baseline.load(board), 500, seed))
        .isCloseTo(engine.playouts(board, 500, seed), within(70L));
  }

  @Test
  void backtrackingGivesTheSameVerdicts() {
    Backtracking baseline = new Backtracking();
    Set<Verdict> seen = new HashSet<>();
    for (long seed = 0; seed < 500; seed++) {
      Board board = seed % 2 == 0 ? board(seed) : Dealer.of(6, 6).dealPlain(seed);
      int[][] cells = baseline.load(board);
      Verdict verdict = baseline.solve(cells, AMPLE);
      assertThat(verdict).as("%s", board).isEqualTo(engine.solve(board, AMPLE));
      assertThat(cells).isDeepEqualTo(baseline.load(board));
      seen.add(verdict);
    }
    assertThat(seen).containsExactlyInAnyOrder(Verdict.SOLVABLE, Verdict.UNSOLVABLE);
  }

  @Test
  void backtrackingWithoutTimeDoesNotGuess() {
    Backtracking baseline = new Backtracking();
    assertThat(baseline.solve(baseline.load(board(1)), Duration.ZERO)).isEqualTo(Verdict.UNKNOWN);
  }

  @Property(seed = "5")
  void theCopyIsTheBoardAfterTheMove(@ForAll long seed) {
    Board board = board(seed);
    ArrayCopy baseline = new ArrayCopy();
    int[][] ids = baseline.load(board);
    for (Move move : Moves.all(board)) {
      assertThat(baseline.play(ids, move)).isDeepEqualTo(Moves.play(board, move).board().toIds(0));
    }
  }

  @Test
  void fisherYatesDealsTheSameTiles() {
    for (Size size : List.of(Size.SMALL, Size.CLASSIC, Size.ROOMY, Size.LARGE)) {
      LongFunction<int[][]> dealer = new FisherYates().dealer(size, Rules.classic());
      Board dealt = Board.fromIds(dealer.apply(1), 0);
      Board expected = engine.dealer(size, Rules.classic()).apply(1).board();
      assertThat(dealt.tiles()).isEqualTo(expected.tiles());
      assertThat(dealt.faceCounts()).isEqualTo(expected.faceCounts());
      assertThat(dealt).isNotEqualTo(Board.fromIds(dealer.apply(2), 0));
    }
  }

  @Property(seed = "6", tries = 50)
  void fisherYatesShufflesTheSameTilesOverTheSameCells(@ForAll long seed) {
    Board board = Dealer.of(8, 18).withPairs(36).dealPlain(seed);
    FisherYates baseline = new FisherYates();
    Board shuffled = Board.fromIds(baseline.shuffle(baseline.load(board), seed), 0);
    assertThat(shuffled.tiles()).isEqualTo(board.tiles());
    assertThat(shuffled.faceCounts()).isEqualTo(board.faceCounts());
    assertThat(shuffled.toIds(0)).isNotEqualTo(board.toIds(0));
  }
}
