package dev.lianliankan.search.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LostPositionsTest {
  @Test
  void holdsExactlyWhatWasAddedAsItGrows() {
    Board board = Dealer.of(8, 18).dealPlain(3);
    Table start = Table.of(board);
    LostPositions lost = new LostPositions();
    SeenHashes seen = new SeenHashes();
    Set<Long> added = new HashSet<>();
    List<Table> tables = new ArrayList<>();
    Dice dice = new Dice(1);
    LongList moves = new LongList();
    for (int game = 0; game < 60; game++) {
      Table table = start;
      for (table.listMoves(moves); moves.size() > 0; table.listMoves(moves)) {
        table = table.copy();
        table.play(moves.get(dice.below(moves.size())));
        boolean isNew = added.add(table.hash());
        assertThat(lost.contains(table)).isEqualTo(!isNew);
        assertThat(seen.add(table.hash())).isEqualTo(isNew);
        lost.add(table);
        tables.add(table);
      }
    }
    assertThat(added.size()).isBetween(1000, tables.size() - 1);
    assertThat(tables).allMatch(lost::contains);
  }
}
