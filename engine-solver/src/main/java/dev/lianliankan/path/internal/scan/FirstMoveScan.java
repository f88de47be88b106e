package dev.lianliankan.path.internal.scan;

import static dev.lianliankan.core.internal.util.MoveList.cell;

import dev.lianliankan.core.internal.grid.BitLines;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.link.Links;

/**
 * Finds the first move by asking the tiles in turn, since an early one nearly always has a move. It
 * gives up when that has cost about as much as a scan of the whole board would.
 */
final class FirstMoveScan {
  /** Each exposed tile that is asked costs a look at every later cell. */
  private static final int MOST_TILES_ASKED = 48;

  private final Links links;
  private final Grid grid;
  private final Palette palette;
  private final int[] codes;

  private FirstMoveScan(Links links) {
    this.links = links;
    grid = links.grid();
    palette = links.palette();
    codes = new int[grid.cols() + 2];
  }

  /** The first move, or NONE if there is none or it lies far on. */
  static long find(Links links) {
    return new FirstMoveScan(links).find();
  }

  private long find() {
    BitLines rows = grid.byRow();
    int asked = 0;
    for (int row = 0; row < grid.rows(); row++) {
      for (int bit = rows.setAfter(row + 1, 0);
          bit <= grid.cols();
          bit = rows.setAfter(row + 1, bit)) {
        int code = grid.occupant(row, bit - 1);
        if (code < 0) {
          continue;
        }
        int tile = cell(row, bit - 1);
        boolean exposed = links.isExposed(tile);
        if (exposed && ++asked > MOST_TILES_ASKED) {
          return MoveFinder.NONE;
        }
        long move =
            exposed && links.rules().turns() <= 2 ? withLaterTile(tile, code) : byFlood(tile);
        if (move != MoveFinder.NONE) {
          return move;
        }
      }
    }
    return MoveFinder.NONE;
  }

  private long byFlood(int tile) {
    LongList moves = MoveFinder.linksOf(links, tile);
    return moves.size() == 0 ? MoveFinder.NONE : moves.get(0);
  }

  private long withLaterTile(int tile, int code) {
    int mate = palette.mate(code);
    for (int row = MoveList.row(tile); row < grid.rows(); row++) {
      grid.copyRow(row, codes);
      for (int bit = 1; bit <= grid.cols(); bit++) {
        if (codes[bit] >= 0
            && palette.kind(codes[bit]) == mate
            && cell(row, bit - 1) > tile
            && grid.byRow().get(row + 1, bit)
            && links.linked(tile, cell(row, bit - 1))) {
          return MoveList.pack(tile, cell(row, bit - 1));
        }
      }
    }
    return MoveFinder.NONE;
  }
}
