package dev.lianliankan.internal.frozen.dealer;

import static dev.lianliankan.core.internal.util.MoveList.cell;
import static dev.lianliankan.core.internal.util.MoveList.col;
import static dev.lianliankan.core.internal.util.MoveList.row;

import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.Codes;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.rules.Traits;
import dev.lianliankan.core.internal.rules.Transition;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.link.Links;
import dev.lianliankan.path.internal.scan.MoveFinder;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;

/**
 * A game with tiles that have no face yet, so that any two linked ones can leave. A tile's code is
 * the place where it started.
 */
public final class BlankGame implements ChangeListener {
  public static final int NONE = -1;

  /** In place of the cell of a tile that lies under another. */
  private static final int BURIED = -2;

  private final Links links;
  private final Grid grid;
  private final Meter meter;
  private final int[] startCells;
  private final boolean nothingMoves;

  /** Then the occupied bits tell all, which spares a cache miss in the codes of a large board. */
  private final boolean holdsOnlyTiles;

  /** By place: the cell that its tile is on now, or BURIED, or NONE. */
  private final int[] cellOfPlace;

  private final int[] placesTaken;
  private final long[] moves;
  private int played;

  /** Every exposed tile's cell, and some cells that were so; with a bit for each that is listed. */
  private final IntList frontier = new IntList();

  private final long[] listed;
  private final IntList changed = new IntList();

  /** Takes the grid over. The places of a stack follow each other, from its top down. */
  public BlankGame(Grid grid, Palette palette, Rules rules, int[] startCells, Meter meter) {
    this.grid = grid;
    this.startCells = startCells;
    this.meter = meter;
    links = new Links(grid, palette, rules);
    nothingMoves = Traits.nothingMoves(rules);
    holdsOnlyTiles = grid.choosableCount() == grid.rows() * grid.cols();
    cellOfPlace = startCells.clone();
    placesTaken = new int[startCells.length];
    moves = new long[startCells.length / 2];
    listed = new long[grid.rows() * grid.cols() / Long.SIZE + 1];
    for (int place = 0; place < startCells.length; place++) {
      if (place > 0 && startCells[place] == startCells[place - 1]) {
        cellOfPlace[place] = BURIED;
      } else if (links.isExposed(startCells[place])) {
        list(row(startCells[place]), col(startCells[place]));
      }
    }
  }

  public Links links() {
    return links;
  }

  Meter meter() {
    return meter;
  }

  public int placeCount() {
    return cellOfPlace.length;
  }

  public boolean isLeft(int place) {
    return cellOfPlace[place] != NONE;
  }

  /** The cell of a tile that nothing but ice lies on, or NONE. */
  public int cellOnTop(int place) {
    return Math.max(NONE, cellOfPlace[place]);
  }

  /** The cell of a tile that can be chosen, or NONE. */
  public int cellOfPlace(int place) {
    int cell = cellOnTop(place);
    return cell != NONE && canBeChosen(row(cell), col(cell)) ? cell : NONE;
  }

  boolean canBeChosen(int row, int col) {
    return grid.byRow().get(row + 1, col + 1) && (holdsOnlyTiles || grid.occupant(row, col) >= 0);
  }

  public boolean isCleared() {
    return played == moves.length;
  }

  /** Whether the tiles on two cells started side by side. */
  public boolean areTwins(int cell, int other) {
    return MoveFinder.distance(MoveList.pack(startOf(cell), startOf(other))) == 1;
  }

  private int startOf(int cell) {
    return nothingMoves ? cell : startCells[links.code(cell)];
  }

  /** The cell of a random exposed tile that can be chosen, or NONE. */
  public int anyExposed(SplitMix random) {
    while (frontier.size() > 0) {
      int index = random.below(frontier.size());
      int cell = frontier.get(index);
      if (canBeChosen(row(cell), col(cell)) && links.isExposed(cell)) {
        return cell;
      }
      frontier.swapOut(index);
      int bit = row(cell) * grid.cols() + col(cell);
      listed[bit >> 6] &= ~(1L << bit);
    }
    return NONE;
  }

  /** Plays a move between two linked tiles. */
  public void take(int cell, int other) {
    play(MoveList.pack(cell, other), cell, other);
  }

  /** Plays a legal move. */
  public void play(long move) {
    play(move, MoveList.first(move), MoveList.second(move));
  }

  /**
   * The order of the two cells decides which side of a pair each shows, and that of the frontier.
   */
  private void play(long move, int cell, int other) {
    changed.truncate(0);
    noteTaken(cell, 2 * played);
    noteTaken(other, 2 * played + 1);
    moves[played++] = move;
    Transition.play(grid, links.palette(), links.rules(), move, this);
    meter.work(64 + changed.size());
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

  private void noteTaken(int cell, int index) {
    placesTaken[index] = grid.occupant(row(cell), col(cell));
    changed.add(cell);
  }

  @Override
  public void removed(int cell, int place) {
    cellOfPlace[place] = NONE;
    if (links.palette().isStack(place)) {
      cellOfPlace[links.palette().below(place)] = cell;
    }
  }

  @Override
  public void chipped(int cell, int code) {
    changed.add(cell);
  }

  @Override
  public void slid(int from, int to) {
    fell(from, to);
  }

  @Override
  public void fell(int from, int to) {
    int place = Codes.thawed(grid.occupant(row(to), col(to)));
    if (place >= 0) {
      cellOfPlace[place] = to;
    }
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

  /** The cells that the last move changed, some more than once. Only read them. */
  public IntList lastChanged() {
    return changed;
  }

  /** The starting place of a tile, by the order in which they left. */
  public int placeTaken(int index) {
    return placesTaken[index];
  }

  /** The moves so far. */
  public long[] moves() {
    return isCleared() ? moves : Arrays.copyOf(moves, played);
  }

  public void addPlacesLeft(IntList into) {
    for (int place = 0; place < cellOfPlace.length; place++) {
      if (isLeft(place)) {
        into.add(place);
      }
    }
  }
}
