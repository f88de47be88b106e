package dev.lianliankan.search.internal.pairing;

import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.path.internal.Terrain;

/** The field for any size and any turn limit. */
final class GridField extends Field {
  private final Terrain terrain;
  private final Grid grid;
  private final int[] cell;

  GridField(Board board, Tiles tiles) {
    terrain = Terrain.fork(board);
    grid = terrain.grid();
    cell = tiles.cell;
  }

  @Override
  void toggle(int tile) {
    if (isThere(tile)) {
      grid.clear(row(cell[tile]), col(cell[tile]));
    } else {
      grid.restore(row(cell[tile]), col(cell[tile]));
    }
  }

  @Override
  void reset() {
    for (int tile = 0; tile < cell.length; tile++) {
      if (!isThere(tile)) {
        toggle(tile);
      }
    }
  }

  @Override
  boolean look(int tile) {
    return terrain.isExposed(cell[tile]);
  }

  @Override
  boolean linked(int tile, int other) {
    // A search finds tiles, not bare places, so the target is put back for it.
    boolean lifted = !isThere(other);
    if (lifted) {
      toggle(other);
    }
    boolean linked = terrain.linked(cell[tile], cell[other]);
    if (lifted) {
      toggle(other);
    }
    return linked;
  }

  @Override
  int costOfLink() {
    return terrain.rules().turns() > 2 ? grid.rows() * grid.cols() : 8;
  }

  private boolean isThere(int tile) {
    return terrain.code(cell[tile]) >= 0;
  }
}
