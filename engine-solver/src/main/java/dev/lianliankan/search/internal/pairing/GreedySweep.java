package dev.lianliankan.search.internal.pairing;

import static dev.lianliankan.core.internal.MoveList.cell;

import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Codes;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.GridState;
import dev.lianliankan.path.internal.Links;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;

/**
 * Plays greedily on a roomy board, in a few sweeps of linear time.
 *
 * <p>Each free cell of a corridor looks down two <em>lanes</em>, and each end of it down one. The
 * front tiles of all those lanes are linked to each other, and when one leaves, so is the next of
 * its lane. With more lanes than faces, one corridor thus drains most of the board.
 */
final class GreedySweep {
  private static final int NO_LANE = -1;
  private static final int NO_CELL = -1;

  /** With at most this many tiles most lanes are empty, and it is faster to test pair by pair. */
  static final int FEW_TILES = 110;

  private final GridState state;
  private final Links links;
  private final Grid grid;
  private final LongList moves;
  private final Meter meter;

  /**
   * For each match class, a lane of the present corridor with such a tile in front, and that tile.
   */
  private final int[] waitingLane;

  private final int[] waitingCell;
  private final IntList waitingClasses = new IntList(256);
  private final IntList lanes = new IntList(256);

  private GreedySweep(GridState state, LongList moves, Meter meter) {
    this.state = state;
    links = state.links();
    this.grid = links.grid();
    this.moves = moves;
    this.meter = meter;
    waitingLane = new int[2 * links.palette().familyCount()];
    Arrays.fill(waitingLane, NO_LANE);
    waitingCell = new int[waitingLane.length];
  }

  /** Plays until no tile can move, and adds the moves. */
  static void play(GridState state, LongList moves, Meter meter) {
    new GreedySweep(state, moves, meter).play();
  }

  private void play() {
    int turns = links.rules().turns();
    meter.node();
    if (turns >= 2 && links.margin() == 0) {
      drainRing();
    }
    for (int before = -1; grid.tileCount() > FEW_TILES && moves.size() > before; ) {
      meter.node();
      before = moves.size();
      if (turns >= 2) {
        sweepCorridors(/* vertical= */ true);
        sweepCorridors(/* vertical= */ false);
      }
      // Of the moves with up to two turns, corridors miss only those of neighbours.
      sweepTiles(turns < 2 || (turns > 2 && moves.size() == before) ? turns : 0);
    }
    for (int before = -1; grid.tileCount() <= FEW_TILES && moves.size() > before; ) {
      before = moves.size();
      sweepPairs();
    }
  }

  /** Tests each tile against the earlier ones that match it and are still there. */
  private void sweepPairs() {
    // A list for each match class: entry 0 ends it, and an entry whose tile has gone holds no cell.
    int[] latest = new int[waitingLane.length];
    int[] earlier = new int[grid.tileCount() + 1];
    IntList cells = new IntList(earlier.length);
    cells.add(NO_CELL);
    grid.forEachPiece(
        (row, col, code) -> {
          if (code < 0) {
            return;
          }
          for (int entry = latest[links.palette().mateClass(code)];
              entry != 0;
              entry = earlier[entry]) {
            meter.work(8);
            if (cells.get(entry) != NO_CELL && links.linked(cell(row, col), cells.get(entry))) {
              take(cell(row, col), cells.get(entry));
              cells.set(entry, NO_CELL);
              return;
            }
          }
          earlier[cells.size()] = latest[links.palette().matchClass(code)];
          latest[links.palette().matchClass(code)] = cells.size();
          cells.add(cell(row, col));
        });
  }

  /** The sides of the ring are the longest corridors, so they come first. */
  private void drainRing() {
    for (int side = 0; side < 4 && grid.tileCount() > FEW_TILES; side++) {
      boolean vertical = (side < 2) == (grid.rows() > grid.cols());
      int line = side % 2 == 0 ? 0 : (vertical ? grid.cols() : grid.rows()) + 1;
      drain(vertical, line, 1, vertical ? grid.rows() : grid.cols());
    }
  }

  private void sweepTiles(int turns) {
    for (int row = 0; row < grid.rows() && grid.tileCount() > FEW_TILES; row++) {
      BitLines rows = grid.byRow();
      for (int bit = rows.setAfter(row + 1, 0);
          bit <= grid.cols();
          bit = rows.setAfter(row + 1, bit)) {
        int tile = cell(row, bit - 1);
        if (links.code(tile) >= 0) {
          long work = links.flood().work();
          int partner = links.flood().find(tile, turns, other -> links.matches(tile, other));
          meter.work(8 + links.flood().work() - work);
          if (partner >= 0) {
            take(tile, partner);
          }
        }
      }
    }
  }

  private void sweepCorridors(boolean vertical) {
    BitLines corridors = grid.lines(vertical);
    int margin = links.margin();
    int lines = (vertical ? grid.cols() : grid.rows()) + 2;
    int end = corridors.length() - margin;
    for (int line = margin; line < lines - margin && grid.tileCount() > FEW_TILES; line++) {
      for (int low = margin == 0 ? 0 : corridors.clearAfter(line, 0); low < end; ) {
        int high = Math.min(corridors.setAfter(line, low), end) - 1;
        boolean open = low == margin && high == end - 1;
        // A line that is free from end to end sees nothing new if the line before is so too.
        if (!open || line == margin || corridors.setAfter(line - 1, 0) < corridors.length()) {
          drain(vertical, line, low, high);
        }
        low = corridors.clearAfter(line, high);
      }
    }
  }

  private void drain(boolean vertical, int line, int low, int high) {
    lanes.add(lane(vertical, line, low, /* ascending= */ false));
    lanes.add(lane(vertical, line, high, /* ascending= */ true));
    for (int across = low; across <= high; across++) {
      lanes.add(lane(!vertical, across, line, /* ascending= */ false));
      lanes.add(lane(!vertical, across, line, /* ascending= */ true));
    }
    while (lanes.size() > 0) {
      meter.work(8);
      offer(lanes.removeLast());
    }
    for (int i = 0; i < waitingClasses.size(); i++) {
      waitingLane[waitingClasses.get(i)] = NO_LANE;
    }
    waitingClasses.truncate(0);
  }

  private void offer(int lane) {
    int tile = front(lane);
    int code = tile < 0 ? Codes.EMPTY : links.code(tile);
    if (code < 0) {
      return;
    }
    int mate = links.palette().mateClass(code);
    if (waitingLane[mate] == NO_LANE) {
      int matchClass = links.palette().matchClass(code);
      waitingLane[matchClass] = lane;
      waitingCell[matchClass] = tile;
      waitingClasses.add(matchClass);
    } else {
      take(tile, waitingCell[mate]);
      lanes.add(lane);
      lanes.add(waitingLane[mate]);
      waitingLane[mate] = NO_LANE;
    }
  }

  private static int lane(boolean vertical, int line, int bit, boolean ascending) {
    return line << 16 | bit << 2 | (vertical ? 2 : 0) | (ascending ? 1 : 0);
  }

  /** The first occupied cell down a lane, or -1. */
  private int front(int lane) {
    boolean vertical = (lane & 2) != 0;
    BitLines lines = grid.lines(vertical);
    int line = lane >> 16;
    int from = (lane & 0xffff) >> 2;
    int bit = lines.nextSet(line, from, (lane & 1) != 0 ? 1 : -1);
    if (bit < 0 || bit >= lines.length()) {
      return -1;
    }
    return vertical ? cell(bit - 1, line - 1) : cell(line - 1, bit - 1);
  }

  private void take(int tile, int other) {
    long move = MoveList.pack(tile, other);
    state.play(move);
    moves.add(move);
  }
}
