package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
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
    checkRemovals(board, random, 8);
  }

  /** Faces are stored in blocks of 32 x 32, and occupancy in words of 64. */
  @Property(seed = "2", tries = 25)
  void removalsAgreeAcrossStorageBlocks(@ForAll("largeBoards") Board board, @ForAll Random random) {
    Coverage.require("blocks both ways", board.rows() > 32 && board.cols() > 32);
    Coverage.requireWide(board);
    checkRemovals(board, random, 3);
  }

  @Provide
  Arbitrary<Board> largeBoards() {
    return Generators.boards(72, 72);
  }

  @Property(seed = "5")
  void removalsAmongPiecesAgreeWithTheReference(
      @ForAll(supplier = Generators.PieceBoards.class) Board board, @ForAll Random random) {
    Coverage.requirePieces(board);
    checkRemovals(board, random, 8);
  }

  @Property(seed = "6")
  void aSlideIsMadeExactlyWhereTheReferenceMakesIt(
      @ForAll(supplier = Generators.SmallPieceBoards.class) Board board) {
    List<Position> tiles = choosableTiles(board);
    for (List<Position> two : Lists.cartesianProduct(tiles, tiles)) {
      Position pusher = two.get(0);
      Position partner = two.get(1);
      if (pusher.row() != partner.row() && pusher.col() != partner.col()) {
        checkSlide(board, Move.slide(pusher, partner, Position.of(pusher.row(), partner.col())));
        checkSlide(board, Move.slide(pusher, partner, Position.of(partner.row(), pusher.col())));
      }
    }
  }

  private static void checkSlide(Board board, Move slide) {
    boolean hasRoom = catchThrowable(() -> Reference.play(board, slide)) == null;
    Coverage.require("a slide with room", hasRoom);
    if (hasRoom) {
      assertThat(board.removeUnchecked(slide).board()).isEqualTo(Reference.play(board, slide));
    } else {
      assertRefused("cannot be made", () -> board.removeUnchecked(slide));
    }
  }

  /** A board remembers which lines are packed; a change of gravity must not fool it. */
  @Property(seed = "3")
  void gravityMayChangeBetweenMoves(
      @ForAll(supplier = Generators.Boards.class) Board board, @ForAll Random random) {
    List<Gravity> gravities =
        List.of(board.rules().gravity(), Gravity.NONE, pick(List.of(Gravity.values()), random));
    Board now = board;
    for (int i = 0; i < 8; i++) {
      now =
          checkRemovals(now.withRules(now.rules().withGravity(pick(gravities, random))), random, 1);
    }
  }

  @Property(seed = "4", tries = 150)
  void aBoardIsNeverDisturbedByWhatIsMadeFromIt(
      @ForAll(supplier = Generators.Boards.class) Board board, @ForAll Random random) {
    Coverage.requireWide(board);
    List<Board> family = new ArrayList<>(List.of(board));
    List<String> drawings = new ArrayList<>(List.of(board.toString()));
    for (int i = 0; i < 10; i++) {
      Board parent = pick(family, random);
      int row = random.nextInt(board.rows());
      int col = random.nextInt(board.cols());
      Board child =
          switch (random.nextInt(6)) {
            case 0 -> parent.toBuilder().tile(row, col, Face.of(i)).build();
            case 1 -> parent.toBuilder().wall(row, col).build();
            case 2 -> parent.toBuilder().empty(row, col).build();
            default -> checkRemovals(parent, random, 1);
          };
      family.add(child);
      drawings.add(child.toString());
    }
    assertThat(family).map(Board::toString).isEqualTo(drawings);
  }

  @CanIgnoreReturnValue
  private static Board checkRemovals(Board board, Random random, int count) {
    Board now = board;
    for (int i = 0; i < count; i++) {
      List<Position> tiles = new ArrayList<>(choosableTiles(now));
      if (tiles.size() < 2) {
        break;
      }
      Position first = tiles.remove(random.nextInt(tiles.size()));
      Move move = Move.of(first, pick(tiles, random));
      Removal removal = now.removeUnchecked(move);
      assertThat(removal.board()).isEqualTo(Reference.play(now, move));
      assertThat(removal.falls()).isEqualTo(Reference.falls(now, move));
      now = removal.board();
    }
    return now;
  }

  private static List<Position> choosableTiles(Board board) {
    return board.tiles().stream().filter(tile -> Reference.canBeChosen(board, tile)).toList();
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
