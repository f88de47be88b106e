package dev.lianliankan.path.internal.state;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.rules.Traits;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.link.BitboardLinks;
import dev.lianliankan.path.internal.scan.BitboardScan;
import org.jspecify.annotations.Nullable;

/** The state for two turns on a board whose lines fit a word. */
public final class BitboardState extends BoardState {
  private final BitboardShape frame;

  // Occupied cells, with the ring, as in a grid's bit lines.
  private final long[] rows;
  private final long[] cols;

  /** By the frame's index: its own number for the kind, or EMPTY or WALL. */
  private final short[] cells;

  private int tileCount;

  /** Stands for the kinds that have left, in any order. */
  private long taken;

  private @Nullable MoveCache recent;

  // The lines that may not be packed; at first all, since a board is taken as given.
  private long looseRows = -1L;
  private long looseCols = -1L;

  public BitboardState(Board board) {
    Grid grid = Storage.grid(board);
    frame = new BitboardShape(board);
    rows = grid.byRow().band(0).clone();
    cols = grid.byCol().band(0).clone();
    cells = frame.startCells();
    tileCount = grid.tileCount();
  }

  public static boolean suits(Board board) {
    return BitboardLinks.suits(board)
        && Traits.movesAreLinks(board.rules())
        && Traits.hasOnlyPlainTiles(board);
  }

  private BitboardState(BitboardState source) {
    frame = source.frame;
    rows = new long[source.rows.length];
    cols = new long[source.cols.length];
    cells = new short[source.cells.length];
  }

  @Override
  public BoardState copy() {
    BitboardState copy = new BitboardState(this);
    copy.load(this);
    return copy;
  }

  @Override
  public void load(BoardState state) {
    BitboardState source = (BitboardState) state;
    System.arraycopy(source.rows, 0, rows, 0, rows.length);
    System.arraycopy(source.cols, 0, cols, 0, cols.length);
    System.arraycopy(source.cells, 0, cells, 0, cells.length);
    tileCount = source.tileCount;
    taken = source.taken;
    looseRows = source.looseRows;
    looseCols = source.looseCols;
  }

  @Override
  public int tileCount() {
    return tileCount;
  }

  @Override
  public int choosableCount() {
    return tileCount;
  }

  @Override
  public void listMoves(LongList moves) {
    if (recent == null) {
      frame.scan.run(rows, cols, cells, moves);
      return;
    }
    long hash = taken;
    for (long row : rows) {
      hash = 31 * hash + row;
    }
    hash = SplitMix.mix(hash);
    if (!recent.recall(hash, cells, moves)) {
      frame.scan.run(rows, cols, cells, moves);
      recent.remember(hash, cells, moves);
    }
  }

  @Override
  public void expectRepeats() {
    if (recent == null) {
      recent = new MoveCache(cells.length);
    }
  }

  @Override
  public void play(long move, ChangeListener listener) {
    take(MoveList.first(move));
    take(MoveList.second(move));
    for (BitboardShape.Pass pass : frame.passes) {
      long loose = (pass.vertical ? looseCols : looseRows) & pass.lines;
      for (; loose != 0; loose &= loose - 1) {
        int line = Long.numberOfTrailingZeros(loose);
        for (long section : pass.towardStart[line]) {
          packTowardStart(pass.vertical, line, section, listener);
        }
        for (long section : pass.towardEnd[line]) {
          packTowardEnd(pass.vertical, line, section, listener);
        }
      }
      looseCols = pass.vertical ? 0 : looseCols;
      looseRows = pass.vertical ? looseRows : 0;
    }
  }

  private void take(int cell) {
    taken += SplitMix.mix(lift(MoveList.row(cell) + 1, MoveList.col(cell) + 1));
    tileCount--;
  }

  private void packTowardStart(boolean vertical, int line, long section, ChangeListener listener) {
    long occupied = (vertical ? cols : rows)[line];
    long holes = section & ~occupied;
    int hole = Long.numberOfTrailingZeros(holes);
    for (long falling = section & occupied & -Long.lowestOneBit(holes);
        falling != 0;
        falling &= falling - 1) {
      shift(vertical, line, Long.numberOfTrailingZeros(falling), hole++, listener);
    }
  }

  private void packTowardEnd(boolean vertical, int line, long section, ChangeListener listener) {
    long occupied = (vertical ? cols : rows)[line];
    long holes = section & ~occupied;
    int hole = 63 - Long.numberOfLeadingZeros(holes);
    long falling = holes == 0 ? 0 : section & occupied & ~(-1L << hole);
    while (falling != 0) {
      int from = 63 - Long.numberOfLeadingZeros(falling);
      falling ^= 1L << from;
      shift(vertical, line, from, hole--, listener);
    }
  }

  private void shift(boolean vertical, int line, int from, int to, ChangeListener listener) {
    int row = vertical ? from : line;
    int col = vertical ? line : from;
    int toRow = vertical ? to : line;
    int toCol = vertical ? line : to;
    short kind = lift(row, col);
    cells[frame.index(toRow, toCol)] = kind;
    toggle(toRow, toCol);
    listener.fell(MoveList.cell(row - 1, col - 1), MoveList.cell(toRow - 1, toCol - 1));
  }

  private short lift(int row, int col) {
    short kind = cells[frame.index(row, col)];
    cells[frame.index(row, col)] = BitboardScan.EMPTY;
    toggle(row, col);
    return kind;
  }

  private void toggle(int row, int col) {
    rows[row] ^= 1L << col;
    cols[col] ^= 1L << row;
    looseRows |= 1L << row;
    looseCols |= 1L << col;
  }

  @Override
  public int family(int cell) {
    return frame.family(cells[frame.index(MoveList.row(cell) + 1, MoveList.col(cell) + 1)]);
  }

  @Override
  public void writeKey(LongList key) {
    key.truncate(0);
    int bits = frame.bitsPerCell;
    int end = frame.index(rows.length - 1, 0);
    for (int index = frame.index(1, 1); index < end; ) {
      long word = 0;
      for (int last = Math.min(end, index + Long.SIZE / bits); index < last; index++) {
        word = word << bits | cells[index];
      }
      key.add(word);
    }
  }

  @Override
  public int footprint() {
    return 128 + 8 * (rows.length + cols.length) + 2 * cells.length;
  }

  @Override
  public int costOfMoves() {
    return tileCount;
  }
}
