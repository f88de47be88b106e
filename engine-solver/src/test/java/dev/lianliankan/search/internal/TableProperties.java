package dev.lianliankan.search.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.path.internal.WordLinks;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class TableProperties {
  @Property(seed = "1")
  void tablesPlayLikeTheReference(
      @ForAll(supplier = Generators.Boards.class) Board any,
      @ForAll boolean twoTurns,
      @ForAll long seed) {
    Board board = twoTurns ? any.withRules(any.rules().withTurns(2)) : any;
    Coverage.require("the word table", WordLinks.suits(board));
    Coverage.require("the grid table", !WordLinks.suits(board));
    Coverage.requireWalls(board);
    Table table = Table.of(board);
    Random random = new Random(seed);
    for (int played = 0; played < 6; played++) {
      List<Move> moves = Reference.moves(board);
      assertThat(movesOf(table)).containsExactlyInAnyOrderElementsOf(moves);
      assertThat(table.tileCount()).isEqualTo(board.tileCount());
      if (moves.isEmpty()) {
        return;
      }
      Move move = moves.get(random.nextInt(moves.size()));
      board = Reference.play(board, move);
      table = table.copy();
      table.play(MoveList.pack(move));
    }
  }

  @Property(seed = "2")
  void keysAreEqualExactlyWhenPositionsAre(
      @ForAll(supplier = Generators.SmallBoards.class) Board any) {
    Board board = any.withRules(any.rules().withMatching(Matching.equalFaces()));
    Table start = Table.of(board);
    List<Move> moves = Reference.moves(board);
    for (int i = 1; i < moves.size(); i++) {
      Table one = after(start, moves.get(i - 1));
      Table other = after(start, moves.get(i));
      boolean same =
          Reference.play(board, moves.get(i - 1)).equals(Reference.play(board, moves.get(i)));
      Coverage.require("two moves to one position", same);
      assertThat(Arrays.equals(keyOf(one), keyOf(other))).isEqualTo(same);
      assertThat(one.hash() == other.hash()).isEqualTo(same);
    }
  }

  private static Table after(Table start, Move move) {
    Table table = start.copy();
    table.play(MoveList.pack(move));
    return table;
  }

  private static long[] keyOf(Table table) {
    LongList key = new LongList();
    table.writeKey(key);
    return key.toArray();
  }

  private static List<Move> movesOf(Table table) {
    LongList moves = new LongList();
    table.listMoves(moves);
    return new MoveList(moves.toArray());
  }
}
