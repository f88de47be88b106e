package dev.lianliankan.path.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.link.BitboardLinks;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class StateProperties {
  @Property(seed = "1")
  void tablesPlayLikeTheReference(
      @ForAll(supplier = Generators.Boards.class) Board any,
      @ForAll boolean twoTurns,
      @ForAll long seed) {
    Board board = twoTurns ? any.withRules(any.rules().withTurns(2)) : any;
    Coverage.require("the word state", BitboardLinks.suits(board));
    Coverage.require("the grid state", !BitboardLinks.suits(board));
    Coverage.requireWalls(board);
    Board start = board;
    BoardState state = BoardState.of(board);
    Random random = new Random(seed);
    for (int played = 0; played < 6; played++) {
      List<Move> moves = Reference.moves(board);
      assertThat(movesOf(state)).containsExactlyInAnyOrderElementsOf(moves);
      assertThat(state.tileCount()).isEqualTo(board.tileCount());
      for (Move move : moves) {
        long packed = MoveList.pack(move);
        assertThat(state.family(MoveList.first(packed)))
            .isEqualTo(state.family(MoveList.second(packed)))
            .isEqualTo(familyOf(board.faceAt(move.first()).orElseThrow(), start));
      }
      if (moves.isEmpty()) {
        return;
      }
      Move move = moves.get(random.nextInt(moves.size()));
      board = Reference.play(board, move);
      state = state.copy();
      state.play(MoveList.pack(move));
    }
  }

  @Property(seed = "2")
  void keysAreEqualExactlyWhenPositionsAre(
      @ForAll(supplier = Generators.SmallBoards.class) Board any) {
    Board board = any.withRules(any.rules().withMatching(Matching.equalFaces()));
    BoardState start = BoardState.of(board);
    List<Move> moves = Reference.moves(board);
    for (int i = 1; i < moves.size(); i++) {
      BoardState one = after(start, moves.get(i - 1));
      BoardState other = after(start, moves.get(i));
      boolean same =
          Reference.play(board, moves.get(i - 1)).equals(Reference.play(board, moves.get(i)));
      Coverage.require("two moves to one position", same);
      assertThat(Arrays.equals(keyOf(one), keyOf(other))).isEqualTo(same);
    }
  }

  @Property(seed = "3", tries = 200)
  void keepingMoveListsChangesNone(@ForAll Gravity gravity, @ForAll long seed) {
    Board board =
        Dealer.of(4, 6)
            .withRules(Rules.classic().withGravity(gravity))
            .withFaceCount(3)
            .dealPlain(seed);
    BoardState start = BoardState.of(board);
    BoardState plain = start.copy();
    BoardState keeping = start.copy();
    keeping.expectRepeats();
    Random random = new Random(seed);
    for (int game = 0; game < 30; game++) {
      plain.load(start);
      keeping.load(start);
      for (List<Move> moves = movesOf(plain); !moves.isEmpty(); moves = movesOf(plain)) {
        assertThat(movesOf(keeping)).isEqualTo(moves);
        long move = MoveList.pack(moves.get(random.nextInt(Math.min(3, moves.size()))));
        plain.play(move);
        keeping.play(move);
      }
      assertThat(movesOf(keeping)).isEmpty();
    }
  }

  private static int familyOf(Face face, Board board) {
    Palette palette = Storage.palette(board);
    return IntStream.range(0, palette.size())
        .filter(code -> palette.face(code).equals(face))
        .map(palette::family)
        .findAny()
        .orElseThrow();
  }

  private static BoardState after(BoardState start, Move move) {
    BoardState state = start.copy();
    state.play(MoveList.pack(move));
    return state;
  }

  private static long[] keyOf(BoardState state) {
    LongList key = new LongList();
    state.writeKey(key);
    return key.toArray();
  }

  private static List<Move> movesOf(BoardState state) {
    LongList moves = new LongList();
    state.listMoves(moves);
    return new MoveList(moves.toArray());
  }
}
