package dev.lianliankan.core.internal;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Gravity;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Applies one gravity to one grid. The rules pack every line after every move; this remembers which
 * lines have changed since they were packed, and visits only those.
 */
final class Settling {
  private final Gravity gravity;
  private final ImmutableList<Pull> pulls;
  private final BitSet looseRows;
  private final BitSet looseCols;

  Settling(Gravity gravity, int rows, int cols) {
    this.gravity = gravity;
    pulls = Pull.of(gravity);
    looseRows = new BitSet(rows);
    looseRows.set(0, rows);
    looseCols = new BitSet(cols);
    looseCols.set(0, cols);
  }

  /** A copy. {@code BitSet.clone} may trim its original, which other threads are reading. */
  Settling(Settling parent) {
    gravity = parent.gravity;
    pulls = parent.pulls;
    looseRows = new BitSet();
    looseRows.or(parent.looseRows);
    looseCols = new BitSet();
    looseCols.or(parent.looseCols);
  }

  Gravity gravity() {
    return gravity;
  }

  void changed(int row, int col) {
    looseRows.set(row);
    looseCols.set(col);
  }

  void settle(Grid grid, Grid.@Nullable FallListener listener) {
    for (int i = 0; i < pulls.size(); i++) {
      Pull pull = pulls.get(i);
      BitSet loose = pull.vertical() ? looseCols : looseRows;
      for (int line = loose.nextSetBit(0); line >= 0; line = loose.nextSetBit(line + 1)) {
        for (int span = 0; span < pull.spans(); span++) {
          pack(grid, pull, line, span, listener);
        }
      }
      loose.clear();
    }
  }

  /** Works in the bit lines' coordinates, which count the ring and so are one higher. */
  private static void pack(
      Grid grid, Pull pull, int line, int span, Grid.@Nullable FallListener listener) {
    boolean vertical = pull.vertical();
    BitLines bits = vertical ? grid.byCol() : grid.byRow();
    int length = vertical ? grid.rows() : grid.cols();
    int before = pull.start(span, length);
    int after = pull.start(span + 1, length) + 1;
    boolean ascending = pull.heading(span, line, vertical ? grid.cols() : grid.rows()) < 0;
    int hole = ascending ? bits.clearAfter(line + 1, before) : bits.clearBefore(line + 1, after);
    for (int next = hole; before < next && next < after; ) {
      next = ascending ? bits.setAfter(line + 1, next) : bits.setBefore(line + 1, next);
      if (next <= before || next >= after) {
        return;
      }
      int row = vertical ? next - 1 : line;
      int col = vertical ? line : next - 1;
      if (grid.code(row, col) == Grid.WALL) {
        hole = ascending ? bits.clearAfter(line + 1, next) : bits.clearBefore(line + 1, next);
        next = hole;
        continue;
      }
      int toRow = vertical ? hole - 1 : line;
      int toCol = vertical ? line : hole - 1;
      grid.shift(row, col, toRow, toCol);
      if (listener != null) {
        listener.fell(row, col, toRow, toCol);
      }
      hole += ascending ? 1 : -1;
    }
  }
}
