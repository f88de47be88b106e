package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ShrinkingDistance;

/** The steps by which counterexamples shrink, the boldest first. */
final class Simpler {
  private static final int MOST_TILES_TO_DROP_IN_PAIRS = 32;

  private Simpler() {}

  static Stream<Rules> rules(Rules rules) {
    return Stream.of(
            rules.withMatching(Matching.equalFaces()),
            rules.withGravity(Gravity.NONE),
            rules.withBorder(Border.OPEN),
            rules.withTurns(2))
        .filter(simpler -> !simpler.equals(rules));
  }

  static ShrinkingDistance distance(Rules rules) {
    return ShrinkingDistance.of(rules(rules).count());
  }

  static Stream<Board> boards(Board board) {
    return Stream.of(
            cuts(board.rows()).map(cut -> without(board, cut, Cut.NOTHING)),
            cuts(board.cols()).map(cut -> without(board, Cut.NOTHING, cut)),
            rules(board.rules()).map(board::withRules),
            withoutAPair(board),
            occupied(board).map(cell -> emptied(board, cell)))
        .flatMap(Function.identity());
  }

  static ShrinkingDistance distance(Board board) {
    return ShrinkingDistance.of((long) board.rows() * board.cols(), occupied(board).count())
        .append(distance(board.rules()));
  }

  /** A run of rows or of columns to leave out. */
  private record Cut(int start, int size) {
    static final Cut NOTHING = new Cut(0, 0);

    int source(int index) {
      return index < start ? index : index + size;
    }
  }

  private static Stream<Cut> cuts(int lines) {
    return Stream.iterate(lines / 2, size -> size > 0, size -> size / 2)
        .flatMap(
            size -> IntStream.range(0, lines / size).mapToObj(nth -> new Cut(nth * size, size)));
  }

  private static Board without(Board board, Cut rows, Cut cols) {
    int height = board.rows() - rows.size();
    int width = board.cols() - cols.size();
    BoardBuilder smaller = Board.builder(height, width).rules(board.rules());
    for (Position cell : Cells.all(height, width)) {
      Position source = Position.of(rows.source(cell.row()), cols.source(cell.col()));
      if (board.isWall(source)) {
        smaller.wall(cell.row(), cell.col());
      }
      board.faceAt(source).ifPresent(face -> smaller.tile(cell.row(), cell.col(), face));
    }
    return smaller.build();
  }

  /** Dropping one tile makes a face odd, which hides most faults of a solver. */
  private static Stream<Board> withoutAPair(Board board) {
    List<Position> tiles = Cells.tiles(board);
    if (tiles.size() > MOST_TILES_TO_DROP_IN_PAIRS) {
      return Stream.empty();
    }
    return tiles.stream()
        .flatMap(
            one ->
                tiles.stream()
                    .filter(other -> one.compareTo(other) < 0)
                    .map(other -> emptied(emptied(board, one), other)));
  }

  private static Stream<Position> occupied(Board board) {
    return Cells.all(board).stream().filter(cell -> board.hasTile(cell) || board.isWall(cell));
  }

  private static Board emptied(Board board, Position cell) {
    return board.toBuilder().empty(cell.row(), cell.col()).build();
  }
}
