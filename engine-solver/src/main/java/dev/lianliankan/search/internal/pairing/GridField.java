package dev.lianliankan.search.internal.pairing;

import static dev.lianliankan.core.internal.util.MoveList.col;
import static dev.lianliankan.core.internal.util.MoveList.row;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.path.internal.link.Links;
import dev.lianliankan.path.internal.state.GridState;

/** The field for any size and any turn limit. */
final class GridField extends Field {
  private final Links links;
  private final Grid grid;
  private final int[] cell;

  GridField(Board board, Tiles tiles) {
    links = new GridState(board).links();
    grid = links.grid();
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
    return links.isExposed(cell[tile]);
  }

  @Override
  boolean linked(int tile, int other) {
    // A search finds tiles, not bare places, so the target is put back for it.
    boolean lifted = !isThere(other);
    if (lifted) {
      toggle(other);
    }
    boolean linked = links.linked(cell[tile], cell[other]);
    if (lifted) {
      toggle(other);
    }
    return linked;
  }

  @Override
  int costOfLink() {
    return links.rules().turns() > 2 ? grid.rows() * grid.cols() : 8;
  }

  private boolean isThere(int tile) {
    return links.code(cell[tile]) >= 0;
  }
}
