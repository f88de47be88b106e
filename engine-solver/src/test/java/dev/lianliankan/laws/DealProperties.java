package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class DealProperties {
  private static final int MOST_PLACES_TO_SEARCH = 10;

  @Property(seed = "1")
  void everyDealCanBeWon(
      @ForAll("layouts") Layout layout,
      @ForAll(supplier = Generators.AnyRules.class) Rules rules,
      @ForAll @IntRange(min = 1, max = 4) int pairsPerFace,
      @ForAll long seed) {
    Dealer dealer = Dealer.of(layout).withRules(rules).withTilesPerFace(2 * pairsPerFace);
    Optional<Deal> deal = tryDeal(dealer, seed);
    Coverage.require(
        "a small refusal", deal.isEmpty() && layout.placeCount() <= MOST_PLACES_TO_SEARCH);
    if (deal.isPresent()) {
      Board board = deal.get().board();
      requireVariety(board);
      assertThat(Layout.of(board)).isEqualTo(layout);
      assertThat(board.rules()).isEqualTo(rules);
      Games.assertClears(board, deal.get().solution());
    } else if (layout.placeCount() <= MOST_PLACES_TO_SEARCH) {
      // With one face throughout, every link is a move: if that is lost, so is every deal.
      assertThat(Reference.isSolvable(layout.toBoard().withRules(rules))).isFalse();
    }
  }

  @Property(seed = "2", tries = 150)
  void aScatteredDealStaysOnItsLayout(
      @ForAll("layouts") Layout layout,
      @ForAll(supplier = Generators.AnyRules.class) Rules rules,
      @ForAll Random random) {
    int pairs = random.nextInt(layout.placeCount() / 2 + 1);
    Optional<Deal> deal =
        tryDeal(Dealer.of(layout).withRules(rules).withPairs(pairs), random.nextLong());
    Assume.that(deal.isPresent());
    Board board = deal.get().board();
    requireVariety(board);
    assertThat(board.tiles()).hasSize(2 * pairs).allMatch(layout.toBoard()::hasTile);
    assertThat(Reshape.cells(board))
        .allMatch(cell -> board.isWall(cell) == layout.toBoard().isWall(cell));
    Games.assertClears(board, deal.get().solution());
  }

  @Property(seed = "3", tries = 100)
  void theSameSeedDealsTheSameBoard(
      @ForAll("layouts") Layout layout,
      @ForAll(supplier = Generators.AnyRules.class) Rules rules,
      @ForAll long seed) {
    Dealer dealer = Dealer.of(layout).withRules(rules);
    Optional<Board> first = tryDeal(dealer, seed).map(Deal::board);
    Coverage.require(
        "seeds that differ", !tryDeal(dealer, seed + 1).map(Deal::board).equals(first));
    assertThat(tryDeal(dealer, seed).map(Deal::board)).isEqualTo(first);
  }

  @Property(seed = "4", tries = 150)
  void everyShuffleCanBeWon(@ForAll("boards") Board board, @ForAll long seed) {
    Shuffle shuffle = shuffled(board, seed);
    Coverage.require("a stuck board", Moves.isStuck(board));
    Games.assertClears(shuffle.board(), shuffle.solution());
  }

  @Property(seed = "5", tries = 150)
  void aShuffleKeepsTilesAndShape(@ForAll("boards") Board board, @ForAll long seed) {
    Shuffle shuffle = shuffled(board, seed);
    assertThat(Layout.of(shuffle.board())).isEqualTo(Layout.of(board));
    assertThat(shuffle.board().faceCounts()).isEqualTo(board.faceCounts());
    BoardBuilder view = board.toBuilder();
    for (TileShift shift : shuffle.shifts()) {
      view.tile(shift.to().row(), shift.to().col(), board.faceAt(shift.from()).orElseThrow());
    }
    assertThat(view.build()).isEqualTo(shuffle.board());
  }

  /** Few are large, and those have no walls: giving up on a large tangle takes many attempts. */
  @Provide
  Arbitrary<Board> boards() {
    Arbitrary<Board> wide =
        Generators.wideBoards()
            .filter(
                board ->
                    board.rules().turns() >= 2
                        && Reshape.cells(board).stream().noneMatch(board::isWall));
    return Arbitraries.frequencyOf(Tuple.of(9, Generators.boards(6, 7)), Tuple.of(1, wide));
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return boards().map(Layout::of);
  }

  private static Shuffle shuffled(Board board, long seed) {
    Optional<Shuffle> shuffle = Shuffle.of(board, seed);
    Assume.that(shuffle.isPresent());
    requireVariety(board);
    return shuffle.get();
  }

  private static Optional<Deal> tryDeal(Dealer dealer, long seed) {
    try {
      return Optional.of(dealer.deal(seed));
    } catch (DealException refused) {
      return Optional.empty();
    }
  }

  private static void requireVariety(Board board) {
    Coverage.requireWalls(board);
    Coverage.requireWide(board);
    Games.requireOfBothSolvers("pair matching", board, !board.rules().matching().pairs().isEmpty());
  }
}
