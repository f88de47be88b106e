package dev.lianliankan.search.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Table;
import dev.lianliankan.testkit.Reference;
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
    Set<Board> added = new HashSet<>();
    List<Table> tables = new ArrayList<>();
    Dice dice = new Dice(1);
    LongList moves = new LongList();
    for (int game = 0; game < 60; game++) {
      Table table = start;
      Board position = board;
      for (table.listMoves(moves); moves.size() > 0; table.listMoves(moves)) {
        table = table.copy();
        long move = moves.get(dice.below(moves.size()));
        table.play(move);
        position = Reference.play(position, MoveList.unpack(move));
        boolean isNew = added.add(position);
        assertThat(lost.contains(table)).isEqualTo(!isNew);
        lost.add(table);
        tables.add(table);
      }
    }
    assertThat(added.size()).isBetween(1000, tables.size() - 1);
    assertThat(tables).allMatch(lost::contains);
  }
}
