package dev.lianliankan.deal;

import static dev.lianliankan.deal.BlankGame.NONE;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Removal;
import dev.lianliankan.core.Shift;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A trial game under house rules. A rule may look at faces, so unlike in a {@link BlankGame} the
 * tiles have some. Any two tiles that are left can exchange faces, which keeps the count of each
 * face right at every move. The game follows each tile from its place, wherever the rules move it.
 */
final class HouseRuleGame {
  private final Shape shape;
  private final Palette palette;

  /** By place: the face of its tile, and the cell that the tile is on now or NONE. */
  private final int[] codes;

  private final int[] cells;

  /** By cell, in row-major order: the place of its top tile. NONE for a tile that a rule added. */
  private final int[] topPlaces;

  private final LongList moves = new LongList();
  private final IntList placesTaken = new IntList();
  private final WorkBudget budget;
  private Situation now;
  private boolean fellVertically;

  HouseRuleGame(
      Shape shape,
      int[] codes,
      Palette palette,
      Function<Board, Situation> start,
      WorkBudget budget) {
    this.shape = shape;
    this.palette = palette;
    this.codes = codes.clone();
    this.budget = budget;
    cells = IntStream.range(0, codes.length).map(shape::cellOf).toArray();
    int cols = shape.board.cols();
    topPlaces =
        IntStream.range(0, shape.board.rows() * cols)
            .map(i -> shape.topPlace(i / cols, i % cols))
            .toArray();
    now = start.apply(shape.withFaces(codes, palette));
  }

  /** Whether the moves are legal one after the other, and win. */
  static boolean wins(Situation start, List<Move> moves, WorkBudget budget) {
    Situation now = start;
    for (Move move : moves) {
      if (!now.isLegal(move)) {
        return false;
      }
      budget.countHouseRuleMove();
      now = now.after(move);
    }
    return now.isWon();
  }

  Situation now() {
    return now;
  }

  Shape shape() {
    return shape;
  }

  int movesPlayed() {
    return moves.size();
  }

  /** Whether the last fall was along a column. */
  boolean fellVertically() {
    return fellVertically;
  }

  boolean isLeft(int place) {
    return cells[place] != NONE;
  }

  Face faceOf(int place) {
    return palette.face(codes[place]);
  }

  /** The place of a cell's top tile; NONE if it has none, or a rule added it. */
  int placeOn(Position cell) {
    return topPlaces[index(cell)];
  }

  private int index(Position cell) {
    return cell.row() * shape.board.cols() + cell.col();
  }

  /** Exchanges the faces of two tiles that are left. */
  void exchange(int place, int other) {
    if (codes[place] != codes[other]) {
      budget.noteTrialBoard();
      SplitMix.swap(codes, place, other);
      BoardBuilder board = now.board().toBuilder();
      repaint(place, board);
      repaint(other, board);
      now = now.withBoard(board.build());
    }
  }

  private void repaint(int place, BoardBuilder board) {
    Position cell = MoveList.position(cells[place]);
    List<Face> faces = new ArrayList<>();
    for (int tile = placeOn(cell); tile != NONE; tile = shape.below(tile)) {
      faces.add(faceOf(tile));
    }
    board.cell(cell.row(), cell.col(), Cell.stack(faces).withIce(now.board().cellAt(cell).ice()));
  }

  /** Plays a legal move. */
  void play(Move move) {
    budget.countHouseRuleMove();
    moves.add(MoveList.pack(move));
    if (placeOn(move.first()) != NONE && placeOn(move.second()) != NONE) {
      placesTaken.add(placeOn(move.first()));
      placesTaken.add(placeOn(move.second()));
    }
    now = now.after(move);
    for (Removal stage : now.stages()) {
      follow(stage.effects().slid());
      stage.effects().removed().forEach(this::removeTop);
      List<Shift> falls = stage.effects().fell();
      follow(falls);
      fellVertically =
          falls.isEmpty() ? fellVertically : falls.get(0).from().col() == falls.get(0).to().col();
    }
  }

  private void removeTop(Position cell) {
    int place = placeOn(cell);
    if (place != NONE) {
      cells[place] = NONE;
      topPlaces[index(cell)] = shape.below(place);
    }
  }

  /** The shifts happen at once. */
  private void follow(List<Shift> shifts) {
    int[] tops = new int[shifts.size()];
    for (int i = 0; i < tops.length; i++) {
      tops[i] = placeOn(shifts.get(i).from());
      topPlaces[index(shifts.get(i).from())] = NONE;
    }
    for (int i = 0; i < tops.length; i++) {
      topPlaces[index(shifts.get(i).to())] = tops[i];
      for (int tile = tops[i]; tile != NONE; tile = shape.below(tile)) {
        cells[tile] = MoveList.cell(shifts.get(i).to());
      }
    }
  }

  /**
   * The places of the tiles that the moves took, two by two. Pairs with an added tile are left out.
   */
  int[] placesTaken() {
    return placesTaken.toArray();
  }

  /** The moves so far, and the faces that the places must start with. */
  Plan plan() {
    return new Plan(shape, moves.toArray(), codes.clone());
  }

  TrialGame toTrial(Plan plan, boolean isWon) {
    int[] left = IntStream.range(0, codes.length).filter(this::isLeft).toArray();
    int[] ice = Arrays.stream(left).map(this::iceOn).toArray();
    return new TrialGame(plan, isWon, placesTaken(), left, ice);
  }

  /** The layers on a top tile that it had from the start. A rule may have added others. */
  private int iceOn(int place) {
    int first =
        shape.isTop(place) ? shape.board.cellAt(MoveList.position(shape.cellOf(place))).ice() : 0;
    return Math.min(first, now.board().cellAt(MoveList.position(cells[place])).ice());
  }
}
