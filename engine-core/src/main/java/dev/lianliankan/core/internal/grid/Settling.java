package dev.lianliankan.core.internal.grid;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.rules.GravityPass;
import dev.lianliankan.core.internal.util.MoveList;
import java.util.BitSet;

/**
 * Applies one gravity to one grid. The rules pack every line after every move; this remembers which
 * lines have changed since they were packed, and visits only those.
 */
final class Settling {
  private final Gravity gravity;
  private final ImmutableList<GravityPass> passes;
  private final BitSet looseRows;
  private final BitSet looseCols;

  Settling(Gravity gravity, int rows, int cols) {
    this.gravity = gravity;
    passes = GravityPass.of(gravity);
    looseRows = new BitSet(rows);
    looseRows.set(0, rows);
    looseCols = new BitSet(cols);
    looseCols.set(0, cols);
  }

  /** A copy. {@code BitSet.clone} may trim its original, which other threads are reading. */
  Settling(Settling parent) {
    gravity = parent.gravity;
    passes = parent.passes;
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

  void settle(Grid grid, ChangeListener listener) {
    for (int i = 0; i < passes.size(); i++) {
      GravityPass pass = passes.get(i);
      BitSet loose = pass.vertical() ? looseCols : looseRows;
      for (int line = loose.nextSetBit(0); line >= 0; line = loose.nextSetBit(line + 1)) {
        for (int span = 0; span < pass.spans(); span++) {
          pack(grid, pass, line, span, listener);
        }
      }
      loose.clear();
    }
  }

  /** Works in the bit lines' coordinates, which count the ring and so are one higher. */
  private static void pack(
      Grid grid, GravityPass pass, int line, int span, ChangeListener listener) {
    boolean vertical = pass.vertical();
    BitLines bits = vertical ? grid.byCol() : grid.byRow();
    int length = vertical ? grid.rows() : grid.cols();
    int before = pass.start(span, length);
    int after = pass.start(span + 1, length) + 1;
    boolean ascending = pass.heading(span, line, vertical ? grid.cols() : grid.rows()) < 0;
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
      listener.fell(MoveList.cell(row, col), MoveList.cell(toRow, toCol));
      hole += ascending ? 1 : -1;
    }
  }
}
