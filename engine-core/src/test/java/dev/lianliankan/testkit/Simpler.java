package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import java.util.ArrayList;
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
            rules.withSliding(false),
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
            occupied(board).map(cell -> with(board, cell, Cell.empty())),
            occupied(board)
                .flatMap(at -> cells(board.cellAt(at)).map(cell -> with(board, at, cell))))
        .flatMap(Function.identity());
  }

  static ShrinkingDistance distance(Board board) {
    return ShrinkingDistance.of(
            (long) board.rows() * board.cols(),
            occupied(board).mapToLong(cell -> weight(board.cellAt(cell))).sum())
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
      smaller.cell(cell.row(), cell.col(), board.cellAt(source));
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
                    .map(other -> withoutTop(withoutTop(board, one), other)));
  }

  private static Stream<Position> occupied(Board board) {
    return Cells.all(board).stream().filter(cell -> !board.cellAt(cell).equals(Cell.empty()));
  }

  /** Less ice, a lower stack, or a plain wall. */
  private static Stream<Cell> cells(Cell cell) {
    List<Cell> simpler = new ArrayList<>();
    if (cell.ice() > (cell.faces().isEmpty() ? 1 : 0)) {
      simpler.add(cell.withIce(cell.ice() - 1));
    }
    if (cell.faces().size() > 1) {
      simpler.add(withoutTop(cell));
      simpler.add(Cell.stack(cell.faces().subList(0, cell.faces().size() - 1)).withIce(cell.ice()));
    }
    if (cell.faces().isEmpty() && !cell.equals(Cell.wall())) {
      simpler.add(Cell.wall());
    }
    return simpler.stream();
  }

  private static int weight(Cell cell) {
    int bare = cell.equals(Cell.wall()) ? 1 : 2;
    return cell.ice() + (cell.faces().isEmpty() ? bare : cell.faces().size());
  }

  private static Cell withoutTop(Cell cell) {
    List<Face> faces = cell.faces();
    return faces.size() == 1
        ? Cell.empty()
        : Cell.stack(faces.subList(1, faces.size())).withIce(cell.ice());
  }

  private static Board withoutTop(Board board, Position cell) {
    return with(board, cell, withoutTop(board.cellAt(cell)));
  }

  private static Board with(Board board, Position cell, Cell content) {
    return board.toBuilder().cell(cell.row(), cell.col(), content).build();
  }
}
