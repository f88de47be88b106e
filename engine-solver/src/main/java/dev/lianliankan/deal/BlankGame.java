package dev.lianliankan.deal;

import static dev.lianliankan.core.internal.MoveList.cell;
import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;

import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.IntList;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.Terrain;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Places;
import java.util.Arrays;

/**
 * A game with tiles that have no face yet, so that any two linked ones can leave. A tile's code is
 * the place where it started.
 */
final class BlankGame {
  static final int NONE = -1;

  private final Places places;
  private final Terrain terrain;
  private final Grid grid;
  private final Meter meter;

  /** By place: the cell that its tile is on now, or NONE. */
  private final int[] cellOfPlace;

  private final int[] placesTaken;
  private final long[] moves;
  private int played;

  /** Every exposed tile's cell, and some cells that were so; with a bit for each that is listed. */
  private final IntList frontier = new IntList();

  private final long[] listed;
  private final IntList changed = new IntList();
  private final Grid.FallListener onFall = this::fell;

  BlankGame(Places places, Stock stock, Meter meter) {
    this.places = places;
    this.meter = meter;
    placesTaken = new int[places.count()];
    Arrays.setAll(placesTaken, place -> place);
    grid = places.grid(placesTaken);
    terrain = new Terrain(grid, stock.palette, stock.rules);
    cellOfPlace = new int[places.count()];
    Arrays.setAll(cellOfPlace, places::cell);
    moves = new long[places.count() / 2];
    listed = new long[grid.rows() * grid.cols() / Long.SIZE + 1];
    for (int cell : cellOfPlace) {
      if (terrain.isExposed(cell)) {
        list(row(cell), col(cell));
      }
    }
  }

  Terrain terrain() {
    return terrain;
  }

  Meter meter() {
    return meter;
  }

  int placeCount() {
    return cellOfPlace.length;
  }

  int cellOfPlace(int place) {
    return cellOfPlace[place];
  }

  boolean isCleared() {
    return played == moves.length;
  }

  /** Whether the tiles on two cells started side by side. */
  boolean areTwins(int cell, int other) {
    return MoveFinder.distance(MoveList.pack(startOf(cell), startOf(other))) == 1;
  }

  private int startOf(int cell) {
    return terrain.rules().gravity() == Gravity.NONE ? cell : places.cell(terrain.code(cell));
  }

  /** A random exposed tile's cell, or NONE. */
  int anyExposed(Dice dice) {
    while (frontier.size() > 0) {
      int index = dice.below(frontier.size());
      int cell = frontier.get(index);
      if (terrain.code(cell) >= 0 && terrain.isExposed(cell)) {
        return cell;
      }
      frontier.swapOut(index);
      int bit = row(cell) * grid.cols() + col(cell);
      listed[bit >> 6] &= ~(1L << bit);
    }
    return NONE;
  }

  /** Plays a move between two linked tiles. */
  void take(int cell, int other) {
    meter.work(64);
    changed.truncate(0);
    lift(cell, 2 * played);
    lift(other, 2 * played + 1);
    moves[played++] = MoveList.pack(cell, other);
    grid.settle(terrain.rules().gravity(), onFall);
    meter.work(changed.size());
    for (int i = 0; i < changed.size(); i++) {
      int row = row(changed.get(i));
      int col = col(changed.get(i));
      if (grid.byRow().get(row + 1, col + 1)) {
        if (terrain.isExposed(changed.get(i))) {
          list(row, col);
        }
      } else {
        list(row - 1, col);
        list(row + 1, col);
        list(row, col - 1);
        list(row, col + 1);
      }
    }
  }

  private void lift(int cell, int index) {
    placesTaken[index] = terrain.code(cell);
    cellOfPlace[placesTaken[index]] = NONE;
    grid.clear(row(cell), col(cell));
    changed.add(cell);
  }

  private void fell(int fromRow, int fromCol, int toRow, int toCol) {
    cellOfPlace[grid.occupant(toRow, toCol)] = cell(toRow, toCol);
    changed.add(cell(fromRow, fromCol));
    changed.add(cell(toRow, toCol));
  }

  private void list(int row, int col) {
    int bit = row * grid.cols() + col;
    // The ring is never occupied, so an occupied neighbour is on the board.
    if (grid.byRow().get(row + 1, col + 1) && (listed[bit >> 6] >>> bit & 1) == 0) {
      listed[bit >> 6] |= 1L << bit;
      frontier.add(cell(row, col));
    }
  }

  /** The starting place of a tile, by the order in which they left. */
  int placeTaken(int index) {
    return placesTaken[index];
  }

  long[] moves() {
    return moves;
  }

  void addPlacesLeft(IntList into) {
    for (int place = 0; place < cellOfPlace.length; place++) {
      if (cellOfPlace[place] != NONE) {
        into.add(place);
      }
    }
  }
}
