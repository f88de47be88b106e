package dev.lianliankan.internal.frozen.dealer;

import static dev.lianliankan.core.internal.util.MoveList.cell;
import static dev.lianliankan.core.internal.util.MoveList.col;
import static dev.lianliankan.core.internal.util.MoveList.row;

import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.internal.frozen.games.Places;
import dev.lianliankan.path.internal.link.Links;
import dev.lianliankan.path.internal.scan.MoveFinder;
import dev.lianliankan.path.internal.state.GridState;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;

/**
 * A game with tiles that have no face yet, so that any two linked ones can leave. A tile's code is
 * the place where it started.
 */
public final class BlankGame implements ChangeListener {
  static final int NONE = -1;

  private final Places places;
  private final GridState state;
  private final Links links;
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

  BlankGame(Places places, TileSet tiles, Meter meter) {
    this.places = places;
    this.meter = meter;
    placesTaken = new int[places.count()];
    Arrays.setAll(placesTaken, place -> place);
    grid = places.grid(placesTaken);
    state = new GridState(grid, tiles.palette, tiles.rules);
    links = state.links();
    cellOfPlace = new int[places.count()];
    Arrays.setAll(cellOfPlace, places::cell);
    moves = new long[places.count() / 2];
    listed = new long[grid.rows() * grid.cols() / Long.SIZE + 1];
    for (int cell : cellOfPlace) {
      if (links.isExposed(cell)) {
        list(row(cell), col(cell));
      }
    }
  }

  Links links() {
    return links;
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
    return links.rules().gravity() == Gravity.NONE ? cell : places.cell(links.code(cell));
  }

  /** A random exposed tile's cell, or NONE. */
  int anyExposed(SplitMix random) {
    while (frontier.size() > 0) {
      int index = random.below(frontier.size());
      int cell = frontier.get(index);
      if (links.code(cell) >= 0 && links.isExposed(cell)) {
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
    // The order in which the two are taken decides which side of a pair each shows.
    placesTaken[2 * played] = links.code(cell);
    placesTaken[2 * played + 1] = links.code(other);
    cellOfPlace[placesTaken[2 * played]] = NONE;
    cellOfPlace[placesTaken[2 * played + 1]] = NONE;
    changed.add(cell);
    changed.add(other);
    moves[played] = MoveList.pack(cell, other);
    state.play(moves[played++], this);
    meter.work(changed.size());
    for (int i = 0; i < changed.size(); i++) {
      int row = row(changed.get(i));
      int col = col(changed.get(i));
      if (grid.byRow().get(row + 1, col + 1)) {
        if (links.isExposed(changed.get(i))) {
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

  @Override
  public void fell(int from, int to) {
    cellOfPlace[grid.occupant(row(to), col(to))] = to;
    changed.add(from);
    changed.add(to);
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
