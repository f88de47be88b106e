package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkPathTest {
  private static LinkPath path(int... rowsAndCols) {
    return LinkPath.of(
        IntStream.range(0, rowsAndCols.length / 2)
            .mapToObj(i -> Position.of(rowsAndCols[2 * i], rowsAndCols[2 * i + 1]))
            .toList());
  }

  @Test
  void countsTurnsAndSteps() {
    LinkPath path = path(2, 4, -1, 4, -1, 1, 1, 1);
    assertThat(path.turns()).isEqualTo(2);
    assertThat(path.length()).isEqualTo(8);
    assertThat(path.move()).isEqualTo(Move.of(1, 1, 2, 4));
    assertThat(path).hasToString("(2, 4) > (-1, 4) > (-1, 1) > (1, 1)");
  }

  @Test
  void keepsItsOwnCopyOfThePoints() {
    List<Position> points = new ArrayList<>(List.of(Position.of(0, 0), Position.of(0, 1)));
    LinkPath path = LinkPath.of(points);
    points.clear();
    assertThat(path.points()).containsExactly(Position.of(0, 0), Position.of(0, 1));
  }

  @Test
  void isEqualByItsPointsInOrder() {
    assertEqualByContent(() -> List.of(path(0, 0, 0, 1), path(0, 1, 0, 0), path(0, 0, 0, 1, 1, 1)));
  }

  @Test
  void refusesWhatIsNotALineOfCorners() {
    assertRefused("two ends", () -> path(0, 0));
    assertRefused("slanted", () -> path(0, 0, 1, 1));
    assertRefused("empty", () -> path(0, 0, 0, 1, 0, 1));
    assertRefused("no corner", () -> path(0, 0, 0, 1, 0, 2));
    assertRefused("no corner", () -> path(0, 0, 0, 1, 3, 1, 2, 1));
  }
}
