package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.Codes;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;

/** Where the numbered pieces of a board are. Rows and columns count the ring, as bit lines do. */
final class Bitboard {
  /** Turns a packed cell of the board into one that counts the ring. */
  private static final int RING = MoveList.cell(1, 1);

  // The lines that a path may use.
  final long usableCols;
  final long usableRows;

  // The occupied cells.
  final long[] rows;
  final long[] cols;

  /** By {@link #index}: the piece on top, or NONE for a free cell or a wall. */
  final char[] pieceAt;

  // By piece, while it is on top.
  final int[] cellOf;
  final byte[] ice;
  final boolean[] choosable;

  /** By tile. */
  final boolean[] gone;

  Bitboard(Grid grid, NumberedPieces pieces, int margin) {
    usableCols = BitboardLinks.usable(grid.cols(), margin);
    usableRows = BitboardLinks.usable(grid.rows(), margin);
    gone = new boolean[pieces.count];
    rows = grid.byRow().band(0).clone();
    cols = grid.byCol().band(0).clone();
    pieceAt = new char[rows.length * cols.length];
    cellOf = new int[pieces.count];
    ice = new byte[pieces.count];
    choosable = new boolean[pieces.count];
    int[] visited = {0};
    grid.forEachPiece(
        (row, col, code) -> {
          int piece = pieces.tops.get(visited[0]++);
          place(piece, row + 1, col + 1);
          ice[piece] = (byte) Codes.ice(code);
          choosable[piece] = code >= 0;
        });
  }

  Bitboard(Bitboard source) {
    usableCols = source.usableCols;
    usableRows = source.usableRows;
    gone = source.gone.clone();
    rows = source.rows.clone();
    cols = source.cols.clone();
    pieceAt = source.pieceAt.clone();
    cellOf = source.cellOf.clone();
    ice = source.ice.clone();
    choosable = source.choosable.clone();
  }

  void load(Bitboard source) {
    System.arraycopy(source.rows, 0, rows, 0, rows.length);
    System.arraycopy(source.cols, 0, cols, 0, cols.length);
    System.arraycopy(source.pieceAt, 0, pieceAt, 0, pieceAt.length);
    System.arraycopy(source.cellOf, 0, cellOf, 0, cellOf.length);
    System.arraycopy(source.gone, 0, gone, 0, gone.length);
    System.arraycopy(source.ice, 0, ice, 0, ice.length);
    System.arraycopy(source.choosable, 0, choosable, 0, choosable.length);
  }

  int index(int row, int col) {
    return row * cols.length + col;
  }

  int indexOf(int piece) {
    return index(MoveList.row(cellOf[piece]), MoveList.col(cellOf[piece]));
  }

  /** Packs two pieces, or two indexes. */
  static int pair(int first, int second) {
    return first << Character.SIZE | second;
  }

  static int first(int pair) {
    return pair >>> Character.SIZE;
  }

  static int second(int pair) {
    return (char) pair;
  }

  /** The move of a pair of tiles. */
  long move(int pair) {
    return MoveList.pack(cellOf[first(pair)] - RING, cellOf[second(pair)] - RING);
  }

  int pieceAt(int row, int col) {
    return pieceAt[index(row, col)];
  }

  /** Puts a piece, or NONE, on top of a cell. The bits stay as they are. */
  void place(int piece, int row, int col) {
    pieceAt[index(row, col)] = (char) piece;
    cellOf[piece] = MoveList.cell(row, col);
  }

  /** Whether a path joins two cells, which count the ring. */
  boolean linked(int from, int to) {
    return BitboardLinks.linked(
        rows,
        cols,
        usableCols,
        usableRows,
        MoveList.row(from),
        MoveList.col(from),
        MoveList.row(to),
        MoveList.col(to));
  }

  void flip(int row, int col) {
    rows[row] ^= 1L << col;
    cols[col] ^= 1L << row;
  }
}
