package dev.lianliankan.deal;

import static dev.lianliankan.testkit.Drawn.board;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.testkit.Reference;
import org.junit.jupiter.api.Test;

class ShuffleTest {
  @Test
  void itsShiftsTurnTheOldBoardIntoTheNew() {
    Board before = Dealer.of(6, 8).dealPlain(1);
    Shuffle shuffle = Shuffle.of(before, 1).orElseThrow();
    BoardBuilder rebuilt = before.toBuilder();
    for (TileShift shift : shuffle.shifts()) {
      assertThat(before.faceAt(shift.from())).contains(shift.face());
      rebuilt.tile(shift.to().row(), shift.to().col(), shift.face());
    }
    assertThat(rebuilt.build()).isEqualTo(shuffle.board()).isNotEqualTo(before);
    assertThat(shuffle.shifts().stream().map(TileShift::to))
        .containsExactlyInAnyOrderElementsOf(
            shuffle.shifts().stream().map(TileShift::from).toList());
  }

  @Test
  void changesTheBoardWheneverItCan() {
    Board before = board("A A", "B B");
    for (long seed = 0; seed < 50; seed++) {
      Shuffle shuffle = Shuffle.of(before, seed).orElseThrow();
      assertThat(shuffle.board()).isNotEqualTo(before);
      assertThat(Reference.clears(shuffle.board(), shuffle.solution().moves())).isTrue();
    }
    assertThat(Shuffle.of(board("A A"), 1).orElseThrow().shifts()).isEmpty();
    assertThat(Shuffle.of(board(". #"), 1).orElseThrow().board()).isEqualTo(board(". #"));
  }

  @Test
  void saysSoWhenNoArrangementWins() {
    assertThat(Shuffle.of(board("A A B"), 1)).isEmpty();
    assertThat(Shuffle.of(board("A B B C"), 1)).isEmpty();
    assertThat(Shuffle.of(board("A # .", "# A #", ". # ."), 1)).isEmpty();
    assertThat(Shuffle.of(board(Rules.classic().withTurns(0), "A .", ". A"), 1)).isEmpty();
  }

  @Test
  void dependsOnTheBoardAndNotOnHowItCameAbout() {
    Board dealt = Dealer.of(6, 8).deal(1).board();
    assertThat(Shuffle.of(Board.fromStrings(dealt.toStrings()), 7)).isEqualTo(Shuffle.of(dealt, 7));
  }
}
