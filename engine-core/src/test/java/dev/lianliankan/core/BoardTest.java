package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.collect.Iterables;
import dev.lianliankan.testkit.Drawn;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
  private static final Board BOARD = Drawn.board("B . A", "# B A", ". B .");

  @Test
  void tellsWhatIsWhere() {
    assertThat(BOARD.faceAt(Position.of(0, 0))).contains(Face.of("B"));
    assertThat(BOARD.faceAt(0, 1)).isEmpty();
    assertThat(BOARD.faceAt(1, 0)).isEmpty();
    assertThat(BOARD.isWall(Position.of(1, 0))).isTrue();
    assertThat(BOARD.hasTile(Position.of(1, 0))).isFalse();
    assertThat(BOARD.tiles()).hasToString("[(0, 0), (0, 2), (1, 1), (1, 2), (2, 1)]");
    assertThat(BOARD.faceCounts()).containsExactly(entry(Face.of("B"), 3), entry(Face.of("A"), 2));
    assertThat(BOARD.tileCount()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"-1,0", "0,-1", "3,0", "0,3", "-2,-2", "99,99", "2147483647,-2147483648"})
  void nothingIsOffTheBoard(int row, int col) {
    assertThat(BOARD.contains(Position.of(row, col))).isFalse();
    assertThat(BOARD.faceAt(row, col)).isEmpty();
    assertThat(BOARD.hasTile(row, col)).isFalse();
    assertThat(BOARD.isWall(row, col)).isFalse();
  }

  @Test
  void isClearedWhenOnlyWallsAreLeft() {
    assertThat(Drawn.board("# .").isCleared()).isTrue();
    assertThat(Drawn.board("# A").isCleared()).isFalse();
  }

  @Test
  void isEqualByCellsAndRules() {
    assertEqualByContent(
        () ->
            List.of(
                Drawn.board("A B", ". #"),
                Drawn.board("B A", ". #"),
                Drawn.board("A C", ". #"),
                Drawn.board("A B", "# ."),
                Drawn.board("A B", ". ."),
                Drawn.board("A .", "B #"),
                Drawn.board("A B", "A #"),
                Drawn.board("A B . #"),
                Drawn.board("A B", ". #", ". ."),
                Drawn.board("A B .", ". # ."),
                Drawn.board(Rules.classic().withTurns(3), "A B", ". #")));
  }

  @Test
  void equalityIgnoresHowABoardWasMade() {
    Board played = Drawn.board("C A C B").removeUnchecked(Move.of(0, 0, 0, 2)).board();
    Board built = Board.builder(1, 4).tile(0, 3, Face.of("B")).tile(0, 1, Face.of("A")).build();
    assertThat(played).isEqualTo(built).hasSameHashCodeAs(built);
  }

  @Test
  void drawsItselfInColumnsUnderItsRules() {
    assertThat(Drawn.board("cat . ox", "# bird A")).hasToString("cat .    ox\n#   bird A");
    assertThat(Drawn.board(Rules.classic().withTurns(1), "A", "A"))
        .hasToString("// 1 turns, open border, gravity none, equal faces\nA\nA");
  }

  @Test
  void removesOnlyTwoDifferentTiles() {
    for (Move move :
        List.of(
            Move.of(0, 0, 0, 0), Move.of(0, 0, 0, 1), Move.of(1, 0, 1, 1), Move.of(0, 0, 7, 7))) {
      assertRefused(move + " does not name two different tiles", () -> BOARD.removeUnchecked(move));
    }
  }

  @Test
  void aTileThatFallsAlongBothAxesIsOneShift() {
    Rules outward = Rules.classic().withGravity(Gravity.OUTWARD);
    Removal removal =
        Drawn.board(outward, "A . . A", ". B . .", ". . . .", ". . . .")
            .removeUnchecked(Move.of(0, 0, 0, 3));
    TileShift shift = Iterables.getOnlyElement(removal.falls());
    assertThat(shift.face()).isEqualTo(Face.of("B"));
    assertThat(List.of(shift.from(), shift.to()))
        .containsExactly(Position.of(1, 1), Position.of(0, 0));
    assertThat(removal).hasToString("falls [B (1, 1) > (0, 0)]\n" + removal.board());
  }

  @Test
  void removalsAndShiftsAreEqualByContent() {
    Rules left = Rules.classic().withGravity(Gravity.LEFT);
    assertEqualByContent(
        () ->
            List.of(
                Drawn.board(left, "A A B").removeUnchecked(Move.of(0, 0, 0, 1)),
                Drawn.board(left, "B A A").removeUnchecked(Move.of(0, 1, 0, 2)),
                Drawn.board(left, "C A A").removeUnchecked(Move.of(0, 1, 0, 2))));
    assertEqualByContent(
        () ->
            List.of(
                TileShift.of(Face.of("A"), Position.of(0, 0), Position.of(1, 0)),
                TileShift.of(Face.of("B"), Position.of(0, 0), Position.of(1, 0)),
                TileShift.of(Face.of("A"), Position.of(2, 0), Position.of(1, 0)),
                TileShift.of(Face.of("A"), Position.of(0, 0), Position.of(2, 0))));
  }

  @Test
  void aTileFallsAcrossTheLargestBoard() {
    int last = Board.MAX_SIDE - 1;
    Face face = Face.of("A");
    Board board =
        Board.builder(Board.MAX_SIDE, Board.MAX_SIDE)
            .rules(Rules.classic().withGravity(Gravity.DOWN))
            .tile(0, last, face)
            .tile(last, last, face)
            .tile(last, 0, face)
            .build();
    assertThat(board.removeUnchecked(Move.of(last, 0, last, last)).falls())
        .containsExactly(TileShift.of(face, Position.of(0, last), Position.of(last, last)));
    assertThat(board.tiles()).hasSize(3);
  }
}
