package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.search.Obstacle;
import dev.lianliankan.search.Rating;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.search.WinRate;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class VerdictProperties {
  @Property(seed = "1", tries = 1500)
  void verdictsAgreeWithTryingEveryGame(@ForAll("smallOrPuzzling") Board board) {
    boolean solvable = Reference.isSolvable(board);
    Games.requireEveryKind(board);
    Games.requireOfBothSolvers("a solvable board", board, solvable);
    Games.requireOfBothSolvers("an unsolvable board", board, !solvable);
    assertThat(Games.isSolvable(board)).isEqualTo(solvable);
  }

  @Property(seed = "2", tries = 1000)
  void anObstacleIsTrue(@ForAll("smallOrPuzzling") Board board) {
    SolveResult result = Games.SOLVER.solve(board);
    assertThat(result.obstacle().isPresent()).isEqualTo(result.verdict() == Verdict.UNSOLVABLE);
    result.obstacle().ifPresent(obstacle -> checkObstacle(board, obstacle));
  }

  private static void checkObstacle(Board board, Obstacle obstacle) {
    for (Obstacle.Kind kind : Obstacle.Kind.values()) {
      Coverage.require(kind.name(), obstacle.kind() == kind);
    }
    Coverage.require("trapped tiles", !obstacle.trappedTiles().isEmpty());
    switch (obstacle.kind()) {
      case ODD_FACE -> assertThat(tilesMatching(board, obstacle.faces().get(0))).isOdd();
      case UNBALANCED_PAIR -> {
        Face face = obstacle.faces().get(0);
        Face partner = board.rules().matching().partnersOf(face).iterator().next();
        assertThat(tilesMatching(board, face)).isNotEqualTo(tilesMatching(board, partner));
      }
      case NO_MOVE -> assertThat(Reference.moves(board)).isEmpty();
      case EXHAUSTED -> assertThat(Reference.moves(board)).isNotEmpty();
    }
    if (!obstacle.trappedTiles().isEmpty()) {
      assertNeverRemoved(obstacle.trappedTiles(), board, new HashSet<>());
    }
  }

  private static long tilesMatching(Board board, Face face) {
    return board.tiles().stream()
        .flatMap(tile -> board.cellAt(tile).faces().stream())
        .filter(other -> Reference.matches(board.rules(), face, other))
        .count();
  }

  private static void assertNeverRemoved(List<Position> tiles, Board board, Set<Board> seen) {
    if (seen.add(board)) {
      assertThat(board.tiles()).containsAll(tiles);
      Reference.moves(board)
          .forEach(move -> assertNeverRemoved(tiles, Reference.play(board, move), seen));
    }
  }

  @Property(seed = "3")
  void renamingFacesKeepsTheVerdict(
      @ForAll("beyondTheReference") Board board, @ForAll Random random) {
    List<Integer> ids = new ArrayList<>(IntStream.range(0, 64).boxed().toList());
    Collections.shuffle(ids, random);
    Map<Face, Face> names = new HashMap<>();
    assertSameVerdict(
        board,
        Reshape.renamed(
            board, face -> names.computeIfAbsent(face, unused -> Face.of(ids.remove(0)))));
  }

  @Property(seed = "4")
  void rotatingKeepsTheVerdict(@ForAll("plainGravity") Board board) {
    assertSameVerdict(board, Reshape.rotated(board));
  }

  @Property(seed = "5")
  void mirroringKeepsTheVerdict(@ForAll("plainGravity") Board board) {
    assertSameVerdict(board, Reshape.mirrored(board));
  }

  /** A thick frame also takes the board to the solvers for lines that no longer fit in a word. */
  @Property(seed = "6")
  void aClosedBorderIsAFrameOfWalls(
      @ForAll(supplier = Games.Puzzles.class) Board board, @ForAll boolean tall) {
    Board framed = Reshape.framed(board, tall ? 32 : 1, tall ? 1 : 32, true);
    Coverage.requireWide(framed);
    assertSameVerdict(board.withRules(board.rules().withBorder(Border.CLOSED)), framed);
  }

  @Property(seed = "7")
  void looserRulesKeepABoardSolvable(@ForAll("beyondTheReference") Board board) {
    Rules rules = board.rules();
    int more = rules.turns() == Rules.ANY_TURNS ? rules.turns() : rules.turns() + 1;
    boolean before = Games.isSolvable(board);
    for (Rules looser : List.of(rules.withTurns(more), rules.withBorder(Border.OPEN))) {
      boolean after = Games.isSolvable(board.withRules(looser));
      Coverage.require("a board that becomes solvable", after && !before);
      assertThat(after || !before).isTrue();
    }
  }

  @Property(seed = "8", tries = 100)
  void randomGamesEstimateTheWinRate(
      @ForAll(supplier = Games.Puzzles.class) Board board, @ForAll long seed) {
    int games = 2000;
    double exact = Reference.winRate(board);
    Games.requireOfBothSolvers("a game of chance", board, exact > 0.05 && exact < 0.95);
    double fiveDeviations = 5 * Math.sqrt(exact * (1 - exact) / games);
    assertThat(WinRate.measure(board, games, seed).rate())
        .isCloseTo(exact, within(fiveDeviations + 1e-9));
  }

  /** The error of a sample is too small where it misses a rare game, hence the hundredth. */
  @Property(seed = "9", tries = 40)
  void randomGamesEstimateTheLooks(
      @ForAll(supplier = Games.Puzzles.class) Board board, @ForAll long seed) {
    Games.requireEveryKind(board);
    Rating rating = Rating.measure(board, 1000, seed);
    assertThat(rating.looks())
        .isCloseTo(Reference.looks(board), within(3 * rating.looksError() + 0.01));
  }

  private static void assertSameVerdict(Board board, Board other) {
    boolean solvable = Games.isSolvable(board);
    Games.requireEveryKind(board);
    Coverage.requireBothVerdicts(solvable);
    assertThat(Games.isSolvable(other)).as("%s", other).isEqualTo(solvable);
  }

  @Provide
  Arbitrary<Board> smallOrPuzzling() {
    return Arbitraries.oneOf(new Games.SmallBoards().get(), new Games.Puzzles().get());
  }

  /** As large as the engine always decides: refuting is dear where tiles move. */
  @Provide
  Arbitrary<Board> beyondTheReference() {
    return Arbitraries.oneOf(Generators.boards(6, 7), Generators.pieceBoards(6, 7))
        .filter(board -> board.tileCount() >= 8)
        .map(
            board ->
                board.tileCount() > (board.rules().sliding() ? 14 : 20)
                    ? Games.still(board)
                    : board);
  }

  @Provide
  Arbitrary<Board> plainGravity() {
    Set<Gravity> plain =
        Set.of(Gravity.NONE, Gravity.DOWN, Gravity.UP, Gravity.LEFT, Gravity.RIGHT);
    return beyondTheReference().filter(board -> plain.contains(board.rules().gravity()));
  }
}
