package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.Grid;
import java.util.BitSet;

/** Moves with no turn limit: the tiles round one connected region of free cells are all linked. */
final class RegionScan {
  private final Grid grid;
  private final int margin;
  private final int stride;
  private final Gathering gathering;

  /** The free cells of every region so far, and the shore of the present one. */
  private final BitSet seen;

  private final IntList stack = new IntList();
  private final IntList shore = new IntList();

  private RegionScan(Terrain terrain, MoveSink sink) {
    grid = terrain.grid();
    margin = terrain.margin();
    stride = grid.cols() + 2;
    gathering = new Gathering(terrain, sink);
    seen = new BitSet(stride * (grid.rows() + 2));
  }

  static void run(Terrain terrain, MoveSink sink) {
    new RegionScan(terrain, sink).sweep(sink);
  }

  private void sweep(MoveSink sink) {
    for (int row = margin; row < grid.rows() + 2 - margin && !sink.isFull(); row++) {
      for (int col = margin; col < stride - margin; col++) {
        if (!grid.byRow().get(row, col) && !seen.get(row * stride + col)) {
          fill(row, col);
        }
      }
    }
  }

  private void fill(int firstRow, int firstCol) {
    visit(firstRow, firstCol);
    while (stack.size() > 0) {
      int index = stack.get(stack.size() - 1);
      stack.truncate(stack.size() - 1);
      int row = index / stride;
      int col = index % stride;
      visit(row - 1, col);
      visit(row + 1, col);
      visit(row, col - 1);
      visit(row, col + 1);
    }
    for (int i = 0; i < shore.size(); i++) {
      seen.clear(shore.get(i));
    }
    shore.truncate(0);
    gathering.disband();
  }

  private void visit(int row, int col) {
    int index = row * stride + col;
    if (Math.min(row, col) < margin
        || row >= grid.rows() + 2 - margin
        || col >= stride - margin
        || seen.get(index)) {
      return;
    }
    seen.set(index);
    if (grid.byRow().get(row, col)) {
      shore.add(index);
      gathering.meet(row - 1, col - 1, true);
    } else {
      stack.add(index);
    }
  }
}
