package dev.lianliankan.laws;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class LinkProperties {
  @Property(seed = "1")
  void matchingIsSymmetric(@ForAll(supplier = Generators.AnyRules.class) Rules rules) {
    Coverage.require("a group", !rules.matching().groups().isEmpty());
    Coverage.require("a pair", !rules.matching().pairs().isEmpty());
    List<Face> faces = Stream.of("A", "B", "C", "D", "E", "F", "G").map(Face::of).toList();
    for (List<Face> two : Lists.cartesianProduct(faces, faces)) {
      assertThat(rules.matching().matches(two.get(0), two.get(1)))
          .isEqualTo(rules.matching().matches(two.get(1), two.get(0)))
          .isEqualTo(Reference.matches(rules, two.get(0), two.get(1)));
    }
  }

  @Property(seed = "2")
  void linksAreSymmetric(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll Random random) {
    requireVariety(board);
    Assume.that(!board.isCleared());
    Position tile = anyTile(board, random);
    assertThat(board.tiles().stream().filter(other -> Moves.partners(board, other).contains(tile)))
        .isEqualTo(Moves.partners(board, tile));
  }

  @Property(seed = "3")
  void aReportedPathIsLegalAndMinimal(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll Random random) {
    requireVariety(board);
    for (int i = 0; i < 10 && Moves.exists(board); i++) {
      Move move = Games.anyMove(board, random);
      LinkPath path = Moves.path(board, move).orElseThrow();
      Coverage.require("more than two turns", path.turns() > 2);
      Coverage.require("a slide", move.isSlide());
      if (move.isSlide()) {
        assertThat(path.points())
            .map(Optional::of)
            .containsExactly(move.pusher(), move.stop(), move.partner());
      } else {
        assertThat(path.move()).isEqualTo(move);
        assertThat(Reference.isLegal(board, path)).as("%s", path).isTrue();
      }
      assertThat(Reference.route(board, move)).contains(Route.of(path));
    }
  }

  @Property(seed = "4")
  void everyLegalMoveIsListedOnceInOrder(@ForAll(supplier = Games.AnyBoards.class) Board board) {
    requireVariety(board);
    assertThat(Moves.all(board))
        .isEqualTo(Reference.moves(board))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Property(seed = "9")
  void everyQuestionAgreesWithTheListOfMoves(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll Random random) {
    requireVariety(board);
    List<Move> all = Moves.all(board);
    assertThat(Moves.exists(board)).isEqualTo(!all.isEmpty());
    assertThat(Moves.first(board)).isEqualTo(all.stream().findFirst());
    Comparator<Route> bySight = comparingInt(Route::turns).thenComparingInt(Route::length);
    assertThat(Moves.simplest(board))
        .isEqualTo(
            all.stream()
                .min(comparing(move -> Route.of(Moves.path(board, move).orElseThrow()), bySight)));
    if (!all.isEmpty()) {
      Move move = Games.anyMove(board, random);
      Position tile = move.second();
      List<Move> own = all.stream().filter(other -> takes(other, tile)).toList();
      assertThat(Moves.partners(board, tile))
          .isEqualTo(
              board.tiles().stream()
                  .filter(cell -> !cell.equals(tile) && own.stream().anyMatch(m -> takes(m, cell)))
                  .toList());
      List<Move> ways = Moves.between(board, tile, move.first());
      Coverage.require("a pair with several ways", ways.size() > 1);
      assertThat(ways)
          .containsExactlyInAnyOrderElementsOf(
              own.stream().filter(m -> takes(m, move.first())).toList());
    }
  }

  @Property(seed = "10")
  void withoutGravityAndSlidingNoMoveClosesAnother(
      @ForAll(supplier = Games.AnyBoards.class) Board any, @ForAll Random random) {
    Board board = Games.still(any);
    Assume.that(Moves.exists(board));
    Coverage.requirePieces(board);
    Move move = Games.anyMove(board, random);
    assertThat(new HashSet<>(Moves.all(Moves.play(board, move).board())))
        .matches(
            after ->
                Moves.all(board).stream()
                    .allMatch(
                        other ->
                            after.contains(other)
                                || takes(other, move.first())
                                || takes(other, move.second())));
  }

  @Property(seed = "5")
  void oneMoreTurnNeverLosesALink(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll @IntRange(max = 5) int turns) {
    Board looser = board.withRules(board.rules().withTurns(turns + 1));
    assertNoLinkLost(Moves.all(board.withRules(board.rules().withTurns(turns))), looser);
    assertNoLinkLost(Moves.all(looser), board.withRules(board.rules().withTurns(Rules.ANY_TURNS)));
  }

  @Property(seed = "6")
  void anOpenBorderNeverLosesALink(@ForAll(supplier = Games.AnyBoards.class) Board board) {
    assertNoLinkLost(
        Moves.all(board.withRules(board.rules().withBorder(Border.CLOSED))),
        board.withRules(board.rules().withBorder(Border.OPEN)));
  }

  @Property(seed = "7")
  void aRemovedTileNeverLosesALink(
      @ForAll(supplier = Games.AnyBoards.class) Board board, @ForAll Random random) {
    Assume.that(!board.isCleared());
    Position gone = anyTile(board, random);
    assertNoLinkLost(
        Moves.all(board).stream().filter(move -> !move.isSlide() && !takes(move, gone)).toList(),
        board.toBuilder().empty(gone.row(), gone.col()).build());
  }

  @Property(seed = "8")
  void oneRingIsAsGoodAsMany(
      @ForAll(supplier = Games.AnyBoards.class) Board any,
      @ForAll @IntRange(min = 1, max = 3) int rings) {
    requireVariety(any);
    Board board = Games.still(any);
    Board framed = Reshape.framed(board, rings, rings, false);
    UnaryOperator<Position> inward = cell -> Position.of(cell.row() + rings, cell.col() + rings);
    assertThat(Moves.all(board.withRules(board.rules().withBorder(Border.OPEN))))
        .map(move -> Move.of(inward.apply(move.first()), inward.apply(move.second())))
        .isEqualTo(Moves.all(framed));
  }

  private static void assertNoLinkLost(List<Move> before, Board looser) {
    requireVariety(looser);
    Set<Move> after = new HashSet<>(Moves.all(looser));
    Coverage.require("a link gained", after.size() > before.size());
    assertThat(before).filteredOn(move -> !after.contains(move)).isEmpty();
  }

  private static boolean takes(Move move, Position tile) {
    return move.first().equals(tile) || move.second().equals(tile);
  }

  private static Position anyTile(Board board, Random random) {
    return board.tiles().get(random.nextInt(board.tiles().size()));
  }

  private static void requireVariety(Board board) {
    Games.requireEveryKind(board);
    Coverage.requireWide(board);
  }
}
