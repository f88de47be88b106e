package dev.lianliankan.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.reflect.Reflection;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class StorageProperties {

  @Property(seed = "1", tries = 150)
  void bitLinesScanLikeABitSet(
      @ForAll @IntRange(min = 1, max = 200) int length,
      @ForAll @IntRange(max = 40) int density,
      @ForAll Random random) {
    BitLines lines = new BitLines(2, length);
    BitSet expected = new BitSet();
    for (int bit = 0; bit < length; bit++) {
      if (random.nextInt(40) < density) {
        lines.flip(1, bit);
        expected.set(bit);
      }
    }
    assertThat(lines.length()).isEqualTo(length);
    for (int bit = 0; bit < length; bit++) {
      int nextSet = expected.nextSetBit(bit + 1);
      assertThat(lines.get(0, bit)).isFalse();
      assertThat(lines.get(1, bit)).isEqualTo(expected.get(bit));
      assertThat(lines.setAfter(1, bit)).isEqualTo(nextSet < 0 ? length : nextSet);
      assertThat(lines.setBefore(1, bit)).isEqualTo(expected.previousSetBit(bit - 1));
      assertThat(Math.min(length, lines.clearAfter(1, bit)))
          .isEqualTo(expected.nextClearBit(bit + 1));
      assertThat(lines.clearBefore(1, bit)).isEqualTo(expected.previousClearBit(bit - 1));
    }
    for (int from = -63; from < length; from++) {
      long window = 0;
      for (int bit = Math.max(0, from); bit < from + Long.SIZE; bit++) {
        window |= expected.get(bit) ? 1L << (bit - from) : 0;
      }
      assertThat(lines.window(1, from)).isEqualTo(window);
    }
  }

  @Example
  void aForkCopiesOnlyTheBandsThatItWritesToAndOnlyOnce() {
    BitLines parent = new BitLines(1, 192);
    BitLines fork = parent.fork();
    fork.flip(0, 64);
    long[] copied = fork.band(1);
    fork.flip(0, 65);
    assertThat(fork.band(1)).isSameAs(copied).containsExactly(3);
    assertThat(parent.band(1)).containsExactly(0);
    assertThat(fork.band(0)).isSameAs(parent.band(0));
    assertThat(fork.band(2)).isSameAs(parent.band(2));
  }

  @Property(seed = "2")
  void bitsByRowAndByColumnAgreeWithTheCellsAfterAFall(
      @ForAll(supplier = Generators.Boards.class) Board board) {
    Coverage.requireWide(board);
    Grid grid = Storage.grid(board).fork();
    Falling.settle(grid, board.rules().gravity(), ChangeListener.NONE);
    Board settled = Storage.board(grid, Storage.palette(board), board.rules());
    assertThat(settled.faceCounts()).isEqualTo(board.faceCounts());
    for (int row = -1; row <= board.rows(); row++) {
      for (int col = -1; col <= board.cols(); col++) {
        boolean occupied = settled.hasTile(row, col) || board.isWall(row, col);
        assertThat(grid.byRow().get(row + 1, col + 1)).isEqualTo(occupied);
        assertThat(grid.byCol().get(col + 1, row + 1)).isEqualTo(occupied);
        assertThat(grid.code(row, col)).isEqualTo(occupied ? grid.occupant(row, col) : Codes.EMPTY);
      }
    }
  }

  @Property(seed = "5")
  void aGridCountsAndCopiesWhatItsCellsHold(
      @ForAll(supplier = Generators.PieceBoards.class) Board board) {
    Coverage.requirePieces(board);
    Grid grid = Storage.grid(board).fork();
    grid.countBuried(Storage.palette(board));
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      int[] codes = new int[board.cols() + 2];
      grid.copyRow(row, codes);
      for (int col = 0; col < board.cols(); col++) {
        cells.add(board.cellAt(row, col));
        if (board.hasTile(row, col)) {
          assertThat(codes[col + 1]).isEqualTo(grid.occupant(row, col));
        }
      }
    }
    assertThat(grid.tileCount())
        .isEqualTo(cells.stream().mapToInt(cell -> cell.faces().size()).sum());
    assertThat(grid.choosableCount()).isEqualTo(cells.stream().filter(Cell::canBeChosen).count());
    assertThat(grid.hasHeldOnly(List.of(Cell.Kind.values()))).isTrue();
  }

  @Example
  void aGridKnowsTheKindsOfCellThatItHasHeld() {
    Grid grid = Storage.grid(Drawn.pieces(Rules.classic(), "A # @ ~"));
    assertThat(grid.hasHeldOnly(List.of(Cell.Kind.GAP, Cell.Kind.STONE))).isTrue();
    assertThat(grid.hasHeldOnly(List.of(Cell.Kind.GAP, Cell.Kind.CRATE))).isFalse();
  }

  @Example
  void aRowIsCopiedAcrossStorageBlocks() {
    Board board = Board.fromIds(new int[][] {IntStream.range(0, 70).toArray()}, -1);
    int[] codes = new int[72];
    Storage.grid(board).copyRow(0, codes);
    for (int col = 0; col < board.cols(); col++) {
      assertThat(Storage.palette(board).face(codes[col + 1])).isEqualTo(Face.of(col));
    }
  }

  @Example
  void onlyMovesThatReadBackCanBePacked() {
    Position pusher = Position.of(0, 0);
    Position partner = Position.of(2, 3);
    for (Position stop : List.of(Position.of(0, 3), Position.of(2, 0))) {
      for (Move slide :
          List.of(Move.slide(pusher, partner, stop), Move.slide(partner, pusher, stop))) {
        assertThat(MoveList.canPack(slide)).isTrue();
        assertThat(MoveList.unpack(MoveList.pack(slide))).isEqualTo(slide);
      }
    }
    assertThat(MoveList.canPack(Move.of(0, 0, Board.MAX_SIDE, Board.MAX_SIDE))).isTrue();
    assertThat(
            List.of(
                Move.of(-1, 0, 0, 1),
                Move.of(0, -1, 0, 1),
                Move.of(0, 0, 1 << 16, 0),
                Move.of(0, 0, 0, 1 << 16),
                Move.slide(pusher, partner, Position.of(0, 2)),
                Move.slide(pusher, Position.of(0, 3), Position.of(0, 3)),
                Move.slide(pusher, Position.of(2, 0), Position.of(2, 0))))
        .noneMatch(MoveList::canPack);
  }

  @Property(seed = "3")
  void aPaletteMatchesLikeTheReference(
      @ForAll(supplier = Generators.SmallBoards.class) Board board,
      @ForAll(supplier = Generators.AnyRules.class) Rules rules) {
    Coverage.require("a group", !rules.matching().groups().isEmpty());
    Coverage.require("a pair", !rules.matching().pairs().isEmpty());
    Palette palette = Storage.palette(board.withRules(rules));
    Set<Integer> families = new HashSet<>();
    for (int one = 0; one < palette.size(); one++) {
      families.add(palette.family(one));
      assertThat(palette.matchClass(one) / 2).isEqualTo(palette.family(one));
      for (int other = 0; other < palette.size(); other++) {
        boolean expected = Reference.matches(rules, palette.face(one), palette.face(other));
        assertThat(palette.matches(one, other)).isEqualTo(expected);
        assertThat(palette.mateClass(one) == palette.matchClass(other)).isEqualTo(expected);
      }
    }
    assertThat(palette.size()).isEqualTo(board.faceCounts().size());
    assertThat(families)
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, palette.familyCount()).boxed().toList());
  }

  @Property(seed = "4")
  void packedMovesReadBackAndSortLikeMoves(@ForAll Random random) {
    long[] packed = new long[5];
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < packed.length; i++) {
      int[] at = random.ints(4, 0, Board.MAX_SIDE).toArray();
      packed[i] = MoveList.pack(MoveList.cell(at[0], at[1]), MoveList.cell(at[2], at[3]));
      moves.add(Move.of(at[0], at[1], at[2], at[3]));
      assertThat(MoveList.pack(moves.get(i))).isEqualTo(packed[i]);
    }
    Arrays.sort(packed);
    Collections.sort(moves);
    assertThat(new MoveList(packed)).hasSize(moves.size()).isEqualTo(moves);
  }

  @Example
  void aForkCanPutATileBackAndChangeItsFace() {
    Board board = Drawn.board("A B A");
    Grid grid = Storage.grid(board).fork();
    grid.clear(0, 0);
    grid.restore(0, 0);
    grid.recode(0, 2, grid.code(0, 1));
    assertThat(Storage.board(grid, Storage.palette(board), board.rules()))
        .isEqualTo(Drawn.board("A B B"));
    assertThat(board).hasToString("A B A");
  }

  @Example
  void accessCannotBeReplaced() {
    Reflection.initialize(Board.class);
    Storage.Access impostor =
        Reflection.newProxy(Storage.Access.class, (proxy, method, args) -> null);
    assertThatIllegalStateException().isThrownBy(() -> Storage.register(impostor));
  }
}
