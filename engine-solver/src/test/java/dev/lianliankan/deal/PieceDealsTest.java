package dev.lianliankan.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Reference;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PieceDealsTest {
  private static final Rules CLASSIC = Rules.classic();

  private static Board dealt(Dealer dealer, long seed) {
    Deal deal = dealer.deal(seed);
    assertThat(Moves.replay(deal.board(), deal.solution().moves()).isSolution()).isTrue();
    return deal.board();
  }

  private static Reason refusal(Dealer dealer) {
    return catchThrowableOfType(DealException.class, () -> assertThat(dealer.deal(1)).isNull())
        .reason();
  }

  private static Reason refusal(Shuffler shuffler, String... rows) {
    return catchThrowableOfType(
            DealException.class,
            () -> assertThat(shuffler.shuffle(Drawn.pieces(CLASSIC, rows), 1)).isNull())
        .reason();
  }

  private static Dealer on(String... rows) {
    return Dealer.of(Layout.of(Drawn.pieces(CLASSIC, rows)));
  }

  @Test
  void aLayoutKeepsItsOwnPieces() {
    String[] rows = {"X X/X/X X** X", "X * ~ X/X", "@ X/X X/X* X"};
    Board board = dealt(on(rows), 1);
    assertThat(Layout.of(board)).isEqualTo(Layout.of(Drawn.pieces(CLASSIC, rows)));
    Board sparse = dealt(on(rows).withPairs(6), 1);
    assertThat(sparse.tileCount()).isEqualTo(12);
    assertThat(sparse.cellAt(0, 2).ice()).isEqualTo(2);
  }

  @Test
  void cratesAndStonesStandAmongTiles() {
    Board board = dealt(Dealer.of(10, 14).withCrates(8).withStones(4), 1);
    int obstacles = 0;
    for (int row = 1; row < 9; row++) {
      for (int col = 1; col < 13; col++) {
        if (!board.hasTile(row, col)) {
          obstacles++;
          assertThat(
                  List.of(
                      Position.of(row - 1, col),
                      Position.of(row + 1, col),
                      Position.of(row, col - 1),
                      Position.of(row, col + 1)))
              .allMatch(board::hasTile);
        }
      }
    }
    assertThat(obstacles).isEqualTo(12);
  }

  @ParameterizedTest
  @EnumSource(names = {"NONE", "DOWN", "INWARD"})
  void dealsLargeBoardsWithEveryPiece(Gravity gravity) {
    Dealer dealer =
        Dealer.of(70, 70)
            .withRules(CLASSIC.withGravity(gravity).withBorder(Border.CLOSED))
            .withFaceCount(50);
    Board board = dealt(dealer.withIce(500).withCrates(200).withStones(100).withStacks(500), 1);
    assertThat(board.tileCount()).isEqualTo(4900 - 300 + 500);
    assertThat(board.toString().chars().filter(mark -> mark == '@').count()).isEqualTo(100);
  }

  @Test
  void dealsTwoFullLayersAndMostlyIce() {
    assertThat(dealt(Dealer.of(8, 8).withStacks(64), 1).tileCount()).isEqualTo(128);
    Board icy = dealt(Dealer.of(8, 8).withIce(48), 1);
    assertThat(icy.tiles()).filteredOn(tile -> icy.cellAt(tile).ice() == 1).hasSize(48);
  }

  @Test
  void aPlainDealHasThePiecesToo() {
    Board board = Dealer.of(4, 5).withIce(3).withCrates(2).withStacks(4).dealPlain(1);
    assertThat(board.tileCount()).isEqualTo(22);
    assertThat(board.tiles()).filteredOn(tile -> board.cellAt(tile).ice() == 1).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource(names = {"NONE", "DOWN", "OUTWARD"})
  void dealsAFewPairsThatNoTurnMayJoin(Gravity gravity) {
    for (int pairs : new int[] {1, 10, 40}) {
      Dealer dealer =
          Dealer.of(40, 40).withPairs(pairs).withRules(CLASSIC.withTurns(0).withGravity(gravity));
      assertThat(dealt(dealer, pairs).tileCount()).isEqualTo(2 * pairs);
    }
  }

  @Test
  void iceMayThawThroughTilesThatWereFrozenThemselves() {
    Deal deal = on("X X X* X*", "X X X* X*").deal(1);
    assertThat(Moves.replay(deal.board(), deal.solution().moves()).isSolution()).isTrue();
  }

  /** Ice can go on the layout's own stack too, and must leave two of its five cells free. */
  @Test
  void theRoomForIceCountsALayoutsStacks() {
    Dealer stacked = on("X/X X X X X");
    assertThat(stacked.withIce(3).tileCount()).isEqualTo(6);
    assertThatThrownBy(stacked.withIce(4)::tileCount).hasMessageContaining("4 of 5 cells");
    assertThatThrownBy(Dealer.of(2, 2).withCrates(2).withStones(2).withStacks(2)::tileCount)
        .hasMessageContaining("6 crates, stones and stacks do not fit on 4 places");
  }

  @Test
  void refusesByName() {
    assertThat(refusal(Dealer.of(4, 4).withCrates(1))).isEqualTo(Reason.ODD_PLACES);
    assertThat(refusal(Dealer.of(2, 2).withStacks(6))).isEqualTo(Reason.NO_ROOM_FOR_PIECES);
    assertThat(refusal(Dealer.of(2, 2).withIce(3))).isEqualTo(Reason.NO_ROOM_FOR_PIECES);
    assertThat(refusal(Dealer.of(4, 4).withPairs(1).withStacks(2)))
        .isEqualTo(Reason.NO_ROOM_FOR_PIECES);
    assertThat(refusal(Dealer.of(2, 2).withCrates(Integer.MAX_VALUE).withStones(Integer.MAX_VALUE)))
        .isEqualTo(Reason.NO_ROOM_FOR_PIECES);
    assertThat(refusal(on("X X X . X*"))).isEqualTo(Reason.NEVER_THAWS);
    assertThat(refusal(on("X/X/X X"))).isEqualTo(Reason.STACK_TOO_TALL);
    assertThat(refusal(on(". @ X", "@ X @", ". @ ."))).isEqualTo(Reason.WALLED_IN);
  }

  @Test
  void aFailedShuffleSaysWhy() {
    assertThat(refusal(Shuffler.standard(), "A/A .")).isEqualTo(Reason.STACK_TOO_TALL);
    assertThat(refusal(Shuffler.standard(), "A . A*")).isEqualTo(Reason.NEVER_THAWS);
    assertThat(refusal(Shuffler.standard().withLoosening(), "A B*"))
        .isEqualTo(Reason.UNPAIRED_TILES);
    assertThat(refusal(Shuffler.standard().withLoosening(), "@ A/A @"))
        .isEqualTo(Reason.STACK_TOO_TALL);
  }

  @ParameterizedTest
  @EnumSource(names = {"NONE", "OUTWARD"})
  void aShuffleMovesATileOutFromAmongStones(Gravity gravity) {
    Board board =
        Drawn.pieces(CLASSIC.withGravity(gravity), "@ A . .", "A @ . .", ". . . .", "@ . . @");

    Shuffle shuffle = Shuffler.standard().withLoosening().shuffle(board, 1);

    assertThat(shuffle.relocations()).isNotEmpty();
    assertThat(shuffle.board().toString().chars().filter(mark -> mark == '@').count()).isEqualTo(4);
    assertThat(Reference.clears(shuffle.board(), shuffle.solution().moves())).isTrue();
    assertThat(Shuffle.of(board, 1)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "A/A . **, X X **",
    "A . A* *, X . X *",
    "A/A** ., X X",
    "A/A *, X X",
    "A B* . A* B** . C C, . X* X X* X** X X .",
    "A B* B A, X X* X X",
    "@ A/A . @, @ X X @"
  })
  void aShuffleLoosensAsLittleAsItTakes(String before, String after) {
    Shuffle shuffle = Shuffler.standard().withLoosening().shuffle(Drawn.pieces(CLASSIC, before), 1);
    assertThat(Layout.of(shuffle.board())).isEqualTo(Layout.of(Drawn.pieces(CLASSIC, after)));
  }
}
