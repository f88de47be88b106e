package dev.lianliankan.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.core.internal.Transition;
import dev.lianliankan.testkit.Drawn;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PiecesTest {
  private static final Face A = Face.of("A");
  private static final Face B = Face.of("B");

  private static Board board(String... rows) {
    return Drawn.pieces(Rules.classic(), rows);
  }

  private static Cell cell(String mark) {
    return board(mark).cellAt(0, 0);
  }

  private static Position at(int row, int col) {
    return Position.of(row, col);
  }

  @Test
  void releasedMethodsSeeTheTopTileAndCountThemAll() {
    Board board = board("A/B** B* ** @ ~ # . A");
    assertThat(board).hasToString("A/B** B* ** @ ~ # . A");
    assertThat(board.hasPieces()).isTrue();
    assertThat(board.faceAt(0, 0)).contains(A);
    assertThat(board.hasTile(0, 1)).isTrue();
    assertThat(board.hasTile(0, 2)).isFalse();
    assertThat(board.isWall(at(0, 3))).isFalse();
    assertThat(board.isWall(at(0, 5))).isTrue();
    assertThat(board.tileCount()).isEqualTo(4);
    assertThat(board.tiles()).containsExactly(at(0, 0), at(0, 1), at(0, 7));
    assertThat(board.tilesMatching(at(0, 7))).containsExactly(at(0, 0));
    assertThat(board.faceCounts()).isEqualTo(Map.of(A, 2, B, 2));
    assertThat(board.toStrings()[0]).containsExactly("A", "B", "**", "@", "~", "#", ".", "A");
    assertThat(board("1/2* * @ ~").toIds(0, 9)[0]).containsExactly(1, 9, 9, 0);
    assertThat(board("* @ ~").isCleared()).isTrue();
  }

  @Test
  void boardsDifferByEveryPartOfACell() {
    List<String> marks =
        List.of("A", "B", "A*", "A**", "A/B", "A/A", "A/B*", "*", "**", "@", "~", "#", ".");
    for (String one : marks) {
      for (String other : marks) {
        Board rebuilt = board(one).toBuilder().cell(0, 0, cell(other)).build();
        assertThat(rebuilt).isEqualTo(board(other)).hasSameHashCodeAs(board(other));
        assertThat(rebuilt.tileCount()).isEqualTo(cell(other).faces().size());
        assertThat(rebuilt.hasPieces()).isEqualTo(!List.of("A", "B", "#", ".").contains(other));
        assertThat(rebuilt.equals(board(one))).isEqualTo(one.equals(other));
      }
    }
  }

  @Test
  void aGameAddsIceAndALayerFromItsOwnArrays() {
    Board board =
        Board.fromIds(new int[][] {{1, 2, 0, 0}}, 0)
            .withIce(new int[][] {{2, 0, 1, 0}})
            .withLayer(Board.fromIds(new int[][] {{2, 0, 0, 1}}, 0));
    assertThat(board).isEqualTo(board("2/1** 2 * 1"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.withIce(new int[1][3]))
        .withMessage("The board is 1 x 4, but the layer is 1 x 3.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.withLayer(board(". . A .")))
        .withMessage("A tile cannot lie on the crate at (0, 2).");
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    assertThat(Cell.crate(1).ice()).isEqualTo(1);
    assertThat(Cell.tile(A).withIce(Cell.MAX_ICE).ice()).isEqualTo(Cell.MAX_ICE);
    assertThat(Cell.stack(Collections.nCopies(Cell.MAX_STACK, A)).faces()).hasSize(Cell.MAX_STACK);
  }

  @Test
  void aLayerMustHaveTheSizeOfTheBoard() {
    assertThatIllegalArgumentException().isThrownBy(() -> board("A B").withLayer(board("A")));
  }

  @Test
  void limitsAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cell.stack(Collections.nCopies(17, A)))
        .withMessageContaining("16");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cell.crate(10))
        .withMessageContaining("9");
    assertThatIllegalArgumentException().isThrownBy(() -> Cell.crate(0)).withMessageContaining("1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cell.stone().withIce(1))
        .withMessageContaining("cannot have ice");
  }

  @Test
  void aRemovalTellsEveryEffect() {
    Rules down = Rules.classic().withGravity(Gravity.DOWN);
    Board board = board("@ . B**", "A/B ** A", ". B ~").withRules(down);
    Removal removal = board.removeUnchecked(Move.of(1, 0, 1, 2));
    assertThat(removal.board()).isEqualTo(board(". . .", "@ . B*", "B B ~").withRules(down));
    Effects effects = removal.effects();
    assertThat(effects.removed()).containsExactly(at(1, 0), at(1, 2));
    assertThat(effects.uncovered()).containsExactly(at(1, 0));
    assertThat(effects.cracked()).containsExactly(at(0, 2));
    assertThat(effects.broken()).containsExactly(at(1, 1));
    assertThat(effects.fell())
        .map(Shift::toString)
        .containsExactly("@ (0, 0) > (1, 0)", "B* (0, 2) > (1, 2)", "B (1, 0) > (2, 0)");
    assertThat(removal.falls()).map(TileShift::from).containsExactly(at(0, 2), at(1, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.removeUnchecked(Move.of(0, 2, 2, 1)))
        .withMessageContaining("frozen");
  }

  @Test
  void effectsAreInReadingOrderWhateverTheOrderOfTheCells() {
    Board board = board("* A/B ** . A/A *", "** . . . . @");
    int[] lastFirst = {MoveList.cell(0, 4), MoveList.cell(0, 1)};
    Removal removal =
        Storage.after(
            board,
            Map.of(at(1, 5), Cell.gap()),
            (grid, palette, log) ->
                Transition.removeAll(grid, palette, board.rules(), lastFirst, log));
    assertThat(removal.board()).isEqualTo(board(". B * . A .", "** . . . . ~"));
    assertThat(removal.effects().edited()).isEqualTo(Map.of(at(1, 5), Cell.gap()));
    assertThat(removal.effects().removed()).containsExactly(at(0, 1), at(0, 4));
    assertThat(removal.effects().uncovered()).containsExactly(at(0, 1), at(0, 4));
    assertThat(removal.effects().broken()).containsExactly(at(0, 0), at(0, 5));
  }

  @Test
  void aPlainBoardCanGainAStackOfItsOwnFaces() {
    Board stacked = board("A B").toBuilder().cell(0, 0, cell("A/B")).build();
    assertThat(stacked.cellAt(0, 0).faces()).containsExactly(A, B);
  }

  @Test
  void aSlidePushesItsRunAndChipsFromTheStop() {
    Move slide = Move.slide(at(0, 0), at(1, 2), at(0, 2));
    Removal removal = board("A B** C . .", "* . A . .").removeUnchecked(slide);
    assertThat(removal.board()).isEqualTo(board(". . . B* C", "* . . . ."));
    assertThat(removal.effects().slid())
        .map(Shift::toString)
        .containsExactly("A (0, 0) > (0, 2)", "B** (0, 1) > (0, 3)", "C (0, 2) > (0, 4)");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board("A B C . ~", ". . A . .").removeUnchecked(slide))
        .withMessageContaining("cannot be made");
  }

  @Test
  void aSlideKeepsItsCellsInOrderAndSortsAfterLinks() {
    Move slide = Move.slide(at(1, 2), at(0, 0), at(1, 0));
    assertThat(slide.first()).isEqualTo(at(0, 0));
    assertThat(slide.pusher()).contains(at(1, 2));
    assertThat(slide)
        .isNotEqualTo(Move.of(0, 0, 1, 2))
        .isGreaterThan(Move.of(9, 9, 9, 8))
        .isGreaterThan(Move.slide(at(1, 2), at(0, 0), at(0, 2)))
        .isGreaterThan(Move.slide(at(0, 0), at(1, 2), at(1, 0)));
  }

  @Test
  void aLayoutKeepsPiecesAndIsHeldByGaps() {
    Layout layout = Layout.of(board("A/B* @ .", ". . C"));
    assertThat(layout.placeCount()).isEqualTo(3);
    assertThat(layout.heldOpenAgainst(Gravity.DOWN).toBoard())
        .isEqualTo(board("X/X* @ .", "~ ~ X"));
    assertThat(layout.heldAgainst(Gravity.DOWN).toBoard()).isEqualTo(board("X/X* @ .", "# # X"));
  }
}
