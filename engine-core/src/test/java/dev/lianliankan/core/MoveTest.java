package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveTest {
  @Test
  void positionsAndMovesAreEqualByContent() {
    assertEqualByContent(
        () -> List.of(Position.of(0, 0), Position.of(0, 1), Position.of(1, 0), Position.of(2, 0)));
    assertEqualByContent(
        () ->
            List.of(
                Move.of(1, 1, 3, 3),
                Move.of(0, 1, 3, 3),
                Move.of(1, 0, 3, 3),
                Move.of(1, 1, 2, 3),
                Move.of(1, 1, 3, 2)));
  }

  @ParameterizedTest
  @CsvSource({"0,5,1,2", "1,2,1,3", "1,2,4,2", "-1,0,0,-1", "2,2,2,2"})
  void theEarlierCellComesFirstHoweverTheyAreGiven(int row, int col, int laterRow, int laterCol) {
    Position earlier = Position.of(row, col);
    Position later = Position.of(laterRow, laterCol);
    assertThat(List.of(Move.of(earlier, later), Move.of(later, earlier)))
        .allSatisfy(
            move ->
                assertThat(List.of(move.first(), move.second())).containsExactly(earlier, later));
  }

  @Test
  void sortsByFirstCellAndThenBySecond() {
    List<Move> sorted =
        List.of(Move.of(0, 0, 0, 9), Move.of(0, 0, 1, 0), Move.of(0, 1, 0, 2), Move.of(1, 0, 1, 1));
    assertThat(new TreeSet<>(Lists.reverse(sorted))).containsExactlyElementsOf(sorted);
  }

  @Test
  void slidesSortByPusherThenPartnerThenStop() {
    Position corner = Position.of(0, 0);
    List<Move> sorted =
        List.of(
            Move.slide(corner, Position.of(1, 2), Position.of(0, 2)),
            Move.slide(corner, Position.of(1, 2), Position.of(1, 0)),
            Move.slide(corner, Position.of(2, 1), Position.of(0, 1)),
            Move.slide(Position.of(1, 1), corner, Position.of(0, 1)));
    assertThat(new TreeSet<>(Lists.reverse(sorted))).containsExactlyElementsOf(sorted);
  }

  @Test
  void printsCountingFromZero() {
    assertThat(Move.of(3, 4, 0, 1)).hasToString("(0, 1)-(3, 4)");
  }
}
