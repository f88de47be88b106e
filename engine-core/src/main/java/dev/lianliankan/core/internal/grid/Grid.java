package dev.lianliankan.core.internal.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.internal.rules.ChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * Mutable cells of any size, copied on write. A tile is a code of 0 or more.
 *
 * <p>Which cells are occupied is kept as bits, by row and by column. The bit lines count the ring
 * round the board, so cell (r, c) is bit c + 1 of line r + 1. The bits alone say what is empty, so
 * removing a tile copies no codes.
 */
public final class Grid {
  public static final int EMPTY = -1;
  public static final int WALL = -2;

  private final int rows;
  private final int cols;
  private final BitLines byRow;
  private final BitLines byCol;
  private final CodeBlocks codes;
  private int tileCount;
  private @Nullable Settling settling;

  /** Is shown each tile. */
  public interface TileVisitor {
    void visit(int row, int col, int code);
  }

  public Grid(int rows, int cols) {
    checkArgument(
        rows >= 1 && cols >= 1 && rows <= Board.MAX_SIDE && cols <= Board.MAX_SIDE,
        "A board has from 1 to %s rows and columns, not %s x %s.",
        Board.MAX_SIDE,
        rows,
        cols);
    this.rows = rows;
    this.cols = cols;
    byRow = new BitLines(rows + 2, cols + 2);
    byCol = new BitLines(cols + 2, rows + 2);
    codes = new CodeBlocks(rows, cols);
  }

  private Grid(Grid parent) {
    rows = parent.rows;
    cols = parent.cols;
    byRow = parent.byRow.fork();
    byCol = parent.byCol.fork();
    codes = parent.codes.fork();
    tileCount = parent.tileCount;
    settling = parent.settling == null ? null : new Settling(parent.settling);
  }

  /** A copy that shares storage with this grid, which must not be written to from now on. */
  public Grid fork() {
    return new Grid(this);
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  public int tileCount() {
    return tileCount;
  }

  public boolean hasOnlyPlainTiles() {
    return true;
  }

  public BitLines byRow() {
    return byRow;
  }

  public BitLines byCol() {
    return byCol;
  }

  public boolean contains(int row, int col) {
    return (row | col) >= 0 && row < rows && col < cols;
  }

  /** The code of a cell on the board or on its ring. */
  public int code(int row, int col) {
    return byRow.get(row + 1, col + 1) ? codes.get(row, col) : EMPTY;
  }

  /** The code of a cell anywhere. */
  public int codeOrEmpty(int row, int col) {
    return contains(row, col) ? code(row, col) : EMPTY;
  }

  /** The code of a cell that is known to be occupied. */
  public int occupant(int row, int col) {
    return codes.get(row, col);
  }

  /**
   * Copies a row's codes into an array as long as a bit line, each at its bit. Those of empty cells
   * mean nothing.
   */
  public void copyRow(int row, int[] into) {
    codes.copyRow(row, into, 1);
  }

  /** Visits the tiles in row-major order. */
  public void forEachTile(TileVisitor visitor) {
    int bands = (cols + 2 + 63) >> 6;
    for (int row = 0; row < rows; row++) {
      for (int band = 0; band < bands; band++) {
        for (long bits = byRow.band(band)[row + 1]; bits != 0; bits &= bits - 1) {
          int col = (band << 6) + Long.numberOfTrailingZeros(bits) - 1;
          int code = codes.get(row, col);
          if (code != WALL) {
            visitor.visit(row, col, code);
          }
        }
      }
    }
  }

  /** Sets a cell to a tile's code, {@link #WALL} or {@link #EMPTY}. */
  public void put(int row, int col, int code) {
    int old = code(row, col);
    tileCount += (code >= 0 ? 1 : 0) - (old >= 0 ? 1 : 0);
    if (code != EMPTY) {
      codes.set(row, col, code);
    }
    if ((old == EMPTY) != (code == EMPTY)) {
      flip(row, col);
    }
    // A wall that became a tile changes no bit, yet may have to fall.
    settling = null;
  }

  /** Empties a cell that holds a tile. */
  public void clear(int row, int col) {
    flip(row, col);
    tileCount--;
  }

  /** Puts back the tile that was last cleared from a cell, where nothing has fallen since. */
  public void restore(int row, int col) {
    flip(row, col);
    tileCount++;
  }

  /** Gives the tile on a cell another code. */
  public void recode(int row, int col, int code) {
    codes.set(row, col, code);
  }

  /** Lets the tiles fall, as they do after a move. */
  public void settle(Gravity gravity, ChangeListener listener) {
    if (gravity == Gravity.NONE) {
      return;
    }
    if (settling == null || settling.gravity() != gravity) {
      settling = new Settling(gravity, rows, cols);
    }
    settling.settle(this, listener);
  }

  void shift(int row, int col, int toRow, int toCol) {
    codes.set(toRow, toCol, codes.get(row, col));
    flip(row, col);
    flip(toRow, toCol);
  }

  private void flip(int row, int col) {
    byRow.flip(row + 1, col + 1);
    byCol.flip(col + 1, row + 1);
    if (settling != null) {
      settling.changed(row, col);
    }
  }
}
