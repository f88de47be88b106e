package dev.lianliankan.path.internal.scan;

import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.path.internal.link.Links;
import java.util.BitSet;

/** Moves with no turn limit: the tiles round one connected region of free cells are all linked. */
final class RegionScan {
  private final Grid grid;
  private final int margin;
  private final int stride;
  private final LinkedGroup group;

  /** The free cells of every region so far, and the shore of the present one. */
  private final BitSet seen;

  private final IntList stack = new IntList();
  private final IntList shore = new IntList();

  private RegionScan(Links links, MoveSink sink) {
    grid = links.grid();
    margin = links.margin();
    stride = grid.cols() + 2;
    group = new LinkedGroup(links, sink);
    seen = new BitSet(stride * (grid.rows() + 2));
  }

  static void run(Links links, MoveSink sink) {
    new RegionScan(links, sink).sweep(sink);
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
    group.disband();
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
      group.meet(row - 1, col - 1, true);
    } else {
      stack.add(index);
    }
  }
}
