package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lianliankan.testkit.Drawn;
import org.junit.jupiter.api.Test;

class BoardArraysTest {
  @Test
  void aGameGetsItsOwnIdsBack() {
    int[][] ids = {{7, 0, -1}, {-5, 7, 0}};
    assertThat(Board.fromIds(ids, 0)).hasToString("7  . -1\n-5 7 .");
    assertThat(Board.fromIds(ids, 0).toIds(0)).isDeepEqualTo(ids);
    assertThat(Board.fromIds(ids, 7, -1)).hasToString(".  0 #\n-5 . 0");
    assertThat(Board.fromIds(ids, 7, -1).toIds(7, -1)).isDeepEqualTo(ids);
  }

  @Test
  void nullEmptyTextAndADotAreEmptyCells() {
    assertThat(
            Board.fromStrings(new String[][] {{null, "", "."}, {"#", "0", "big dog"}}).toStrings())
        .isDeepEqualTo(new String[][] {{".", ".", "."}, {"#", "0", "big dog"}});
  }

  @Test
  void refusesArraysThatAreNoRectangle() {
    assertRefused("not 0 x 0", () -> Board.fromIds(new int[0][], 0));
    assertRefused("not 1 x 0", () -> Board.fromStrings(new String[1][0]));
    assertRefused("not 1 x 2049", () -> Board.fromIds(new int[1][2049], 0));
    assertRefused(
        "Row 2 has 1 cells, but row 0 has 2",
        () -> Board.fromIds(new int[][] {{1, 1}, {2, 2}, {3}}, 0));
    assertRefused("Row 1 has 2 cells", () -> Board.fromStrings(new String[][] {{"A"}, {"A", "B"}}));
  }

  @Test
  void refusesIdsThatWouldLoseSomething() {
    Board board = Drawn.board("1 2 #");
    assertRefused("different ids", () -> Board.fromIds(new int[1][1], 0, 0));
    assertRefused("different ids", () -> board.toIds(0, 0));
    assertRefused("has walls", () -> board.toIds(0));
    assertRefused("id 1 belongs to a face", () -> board.toIds(1, 9));
    assertRefused("id 2 belongs to a face", () -> board.toIds(0, 2));
    assertThatIllegalStateException()
        .isThrownBy(() -> Drawn.board("cat").toIds(0))
        .withMessageContaining("cat");
  }
}
