package dev.lianliankan.path.internal;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.ChangeListener;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class StateProperties {
  @Provide
  Arbitrary<Board> boards() {
    return Arbitraries.oneOf(new Generators.Boards().get(), Generators.pieceBoards());
  }

  @Property(seed = "1")
  void statesPlayLikeTheReference(
      @ForAll("boards") Board any, @ForAll boolean tuned, @ForAll Random random) {
    Board board = tuned ? withTwoTurns(any) : any;
    BoardState state = stateOf(board);
    Coverage.require("the bitboard state", state instanceof BitboardState);
    Coverage.require("the grid state", state instanceof GridState);
    Coverage.requireWalls(board);
    for (int played = 0; played < 6; played++) {
      List<Move> moves = Reference.moves(board);
      assertThat(movesOf(state)).isEqualTo(moves);
      assertThat(state.tileCount()).isEqualTo(board.tileCount());
      if (moves.isEmpty()) {
        return;
      }
      Move move = moves.get(random.nextInt(moves.size()));
      board = Reference.play(board, move);
      state = state.copy();
      state.play(MoveList.pack(move));
    }
  }

  @Property(seed = "3", tries = 1500)
  void theBitboardStateFollowsTheGeneralOneThroughWholeGames(
      @ForAll("boards") Board any, @ForAll Random random) {
    Coverage.requirePieces(any);
    playSideBySide(withTwoTurns(any), random);
  }

  /** Zones of rows and columns overlap on such boards, and the last bit of a word is in use. */
  @Property(seed = "4", tries = 26)
  void itDoesSoOnTheWidestBoards(
      @ForAll Gravity gravity, @ForAll Border border, @ForAll Random random) {
    Dealer dealer = random.nextBoolean() ? Dealer.of(6, 62) : Dealer.of(62, 6);
    Rules rules = Rules.classic().withGravity(gravity).withBorder(border);
    Board board = dealer.withRules(rules).withFaceCount(15).dealPlain(random.nextLong());
    assertThat(stateOf(board)).isInstanceOf(BitboardState.class);
    playSideBySide(board, random);
  }

  private static void playSideBySide(Board board, Random random) {
    BoardState start = stateOf(board);
    BoardState tuned = start.copy();
    LegalMoves followed = tuned.legalMoves();
    for (int game = 0; game < 2; game++) {
      tuned.load(start);
      BoardState general = new GridState(board);
      for (List<Move> moves = movesOf(general); !moves.isEmpty(); moves = movesOf(general)) {
        long move = MoveList.pack(moves.get(random.nextInt(moves.size())));
        // Several moves may be played between two lists.
        if (random.nextInt(4) > 0) {
          assertThat(followed.update()).isTrue();
          assertThat(followed.movableTiles()).isEqualTo(tilesOf(moves).size());
          assertThat(movesOf(tuned)).isEqualTo(moves);
        }
        assertThat(tuned.family(MoveList.first(move)))
            .isEqualTo(general.family(MoveList.second(move)));
        assertThat(changesOf(tuned, move)).isEqualTo(changesOf(general, move));
        assertThat(tuned.tileCount()).isEqualTo(general.tileCount());
        assertThat(tuned.choosableCount()).isEqualTo(general.choosableCount());
      }
      assertThat(movesOf(tuned)).isEmpty();
    }
  }

  /** Plays a move, and returns the cells of its removals and of its falls. */
  private static Multiset<List<Integer>> changesOf(BoardState state, long move) {
    Multiset<List<Integer>> changes = HashMultiset.create();
    state.play(
        move,
        new ChangeListener() {
          @Override
          public void removed(int cell, int code) {
            changes.add(List.of(cell));
          }

          @Override
          public void fell(int from, int to) {
            changes.add(List.of(from, to));
          }
        });
    return changes;
  }

  private static Set<Position> tilesOf(List<Move> moves) {
    return moves.stream().flatMap(move -> Stream.of(move.first(), move.second())).collect(toSet());
  }

  @Property(seed = "6", tries = 300)
  void everyLegalMoveIsDrawnAsOftenAndNoOther(@ForAll("boards") Board any, @ForAll long seed) {
    Board start = withTwoTurns(any);
    Coverage.requirePieces(start);
    BoardState first = stateOf(start);
    if (!(first.copy() instanceof BitboardState state)) {
      return;
    }
    PairDraw draw = state.newDraw();
    SplitMix random = new SplitMix(seed);
    for (int game = 0; game < 2; game++) {
      state.load(first);
      draw.restart();
      Board board = start;
      for (List<Move> moves = Reference.moves(board);
          !moves.isEmpty();
          moves = Reference.moves(board)) {
        Multiset<Move> drawn = HashMultiset.create();
        for (int i = 0; i < 100 * moves.size(); i++) {
          drawn.add(MoveList.unpack(draw.next(random)));
        }
        assertThat(drawn.elementSet()).containsExactlyInAnyOrderElementsOf(moves);
        // Six standard deviations round 100.
        assertThat(moves).allSatisfy(move -> assertThat(drawn.count(move)).isBetween(40, 160));
        Move move = moves.get(random.below(moves.size()));
        board = Reference.play(board, move);
        state.play(MoveList.pack(move));
      }
      Coverage.require("a game that sticks", !board.isCleared());
      assertThat(draw.next(random)).isEqualTo(MoveFinder.NONE);
    }
  }

  @Property(seed = "2")
  void keysAreEqualExactlyWhenPlainPositionsAre(
      @ForAll(supplier = Generators.SmallBoards.class) Board any) {
    compareKeys(any);
  }

  @Property(seed = "5", tries = 1000)
  void equalKeysMeanEqualPositionsWithPiecesToo(
      @ForAll(supplier = Generators.SmallPieceBoards.class) Board any, @ForAll boolean tuned) {
    compareKeys(tuned ? withTwoTurns(any) : any);
  }

  private static void compareKeys(Board any) {
    Board board = any.withRules(any.rules().withMatching(Matching.equalFaces()));
    BoardState start = stateOf(board);
    List<Move> moves = Reference.moves(board);
    for (int i = 1; i < moves.size(); i++) {
      BoardState one = after(start, moves.get(i - 1));
      BoardState other = after(start, moves.get(i));
      boolean same =
          Reference.play(board, moves.get(i - 1)).equals(Reference.play(board, moves.get(i)));
      Coverage.require("two moves to one position", same);
      if (Arrays.equals(keyOf(one), keyOf(other))) {
        assertThat(same).isTrue();
        assertThat(one.hash()).isEqualTo(other.hash());
      } else if (!board.hasPieces()) {
        assertThat(same).isFalse();
      }
    }
  }

  private static Board withTwoTurns(Board board) {
    return board.withRules(board.rules().withTurns(2).withSliding(false));
  }

  private static BoardState stateOf(Board board) {
    return BoardState.of(board, work -> {});
  }

  private static BoardState after(BoardState start, Move move) {
    BoardState state = start.copy();
    state.play(MoveList.pack(move));
    return state;
  }

  private static long[] keyOf(BoardState state) {
    LongList key = new LongList();
    // Searches use one list for every key, so what it held before must not show.
    key.add(System.identityHashCode(key));
    state.writeKey(key);
    return key.toArray();
  }

  private static List<Move> movesOf(BoardState state) {
    LongList moves = new LongList();
    assertThat(state.listMoves(moves)).isTrue();
    return new MoveList(moves.toArray());
  }
}
