package dev.lianliankan.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class RemovalProperties {
  @Property(seed = "1", tries = 500)
  void removalsAgreeWithTheReference(
      @ForAll(supplier = Generators.Boards.class) Board board, @ForAll Random random) {
    Coverage.requireWalls(board);
    Coverage.requireWide(board);
    for (Gravity gravity : Gravity.values()) {
      Coverage.require(gravity.keyword(), board.rules().gravity() == gravity);
    }
    Board now = board;
    for (int i = 0; i < 6 && now.tileCount() >= 2; i++) {
      now = checkedRemoval(now, random);
    }
  }

  private static Board checkedRemoval(Board board, Random random) {
    List<Position> tiles = new ArrayList<>(board.tiles());
    Collections.shuffle(tiles, random);
    Move move = Move.of(tiles.get(0), tiles.get(1));
    Removal removal = board.remove(move);
    assertThat(removal.board()).isEqualTo(Reference.play(board, move));
    assertThat(removal.falls()).isEqualTo(Reference.falls(board, move));
    return removal.board();
  }
}
