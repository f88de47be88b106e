package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.link.BitboardLinks;
import dev.lianliankan.path.internal.link.Links;

/** The field for two turns on a board whose lines fit a word. */
final class WordField extends Field {
  private final long[] startRows;
  private final long[] startCols;
  private final long[] rows;
  private final long[] cols;
  private final long usableCols;
  private final long usableRows;
  private final int[] cell;
  private final long[] alongRow;
  private final long[] alongCol;

  WordField(Board board, Tiles tiles) {
    Grid grid = Storage.grid(board);
    startRows = grid.byRow().band(0);
    startCols = grid.byCol().band(0);
    rows = startRows.clone();
    cols = startCols.clone();
    usableCols = BitboardLinks.usable(grid.cols(), Links.margin(board.rules()));
    usableRows = BitboardLinks.usable(grid.rows(), Links.margin(board.rules()));
    cell = tiles.cell;
    alongRow = new long[tiles.count];
    alongCol = new long[tiles.count];
  }

  @Override
  void toggle(int tile) {
    int row = row(tile);
    int col = col(tile);
    rows[row] ^= 1L << col;
    cols[col] ^= 1L << row;
  }

  @Override
  void reset() {
    System.arraycopy(startRows, 0, rows, 0, rows.length);
    System.arraycopy(startCols, 0, cols, 0, cols.length);
  }

  @Override
  boolean look(int tile) {
    int row = row(tile);
    int col = col(tile);
    long inRow = BitboardLinks.reach(rows[row], col) & usableCols;
    long inCol = BitboardLinks.reach(cols[col], row) & usableRows;
    alongRow[tile] = inRow;
    alongCol[tile] = inCol;
    return ((inRow & (inRow - 1)) | (inCol & (inCol - 1))) != 0;
  }

  @Override
  boolean linked(int tile, int other) {
    long viaCols = alongRow[tile] & alongRow[other];
    long viaRows = alongCol[tile] & alongCol[other];
    return (viaCols | viaRows) != 0
        && (BitboardLinks.anyClear(viaCols, rows, cols, row(tile), row(other))
            || BitboardLinks.anyClear(viaRows, cols, rows, col(tile), col(other)));
  }

  @Override
  int costOfLink() {
    return 1;
  }

  private int row(int tile) {
    return MoveList.row(cell[tile]) + 1;
  }

  private int col(int tile) {
    return MoveList.col(cell[tile]) + 1;
  }
}
