package dev.lianliankan.path.internal;

import static dev.lianliankan.path.internal.NumberedPieces.NONE;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.internal.ChangeListener;
import dev.lianliankan.core.internal.GravityPass;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.core.internal.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The position for links of two turns on a board whose lines fit a word. It has a tuned copy of the
 * transition, which tells a listener only the removals, without their codes, and the falls.
 */
public final class BitboardState extends BoardState {
  /** With more matching pairs, tracking their links costs more than scanning after each move. */
  private static final int MOST_PAIRS = 1 << 17;

  private static final List<Cell.Kind> KNOWN_KINDS =
      List.of(
          Cell.Kind.EMPTY,
          Cell.Kind.WALL,
          Cell.Kind.GAP,
          Cell.Kind.STONE,
          Cell.Kind.CRATE,
          Cell.Kind.TILES);

  private final NumberedPieces pieces;
  private final Sections[] passes;
  private final boolean plain;
  private final Bitboard board;
  private final LinkTracker tracker;
  private int tileCount;
  private int choosableCount;

  /** A hash of the match classes of the removed tiles, whatever their order. */
  private long taken;

  // The lines in which pieces may have to fall. At first all, since a new board need not be packed.
  private long looseRows = -1L;
  private long looseCols = -1L;

  /** Null unless the board suits this position. */
  static @Nullable BitboardState ifSuited(Board board) {
    if (!BitboardLinks.suits(board)
        || !Traits.movesAreLinks(board.rules())
        || !Storage.grid(board).hasHeldOnly(KNOWN_KINDS)) {
      return null;
    }
    NumberedPieces pieces = new NumberedPieces(board);
    return pieces.pairCount <= MOST_PAIRS ? new BitboardState(board, pieces) : null;
  }

  private BitboardState(Board start, NumberedPieces pieces) {
    Grid grid = Storage.grid(start);
    this.pieces = pieces;
    List<GravityPass> gravity = GravityPass.of(start.rules().gravity());
    passes = new Sections[gravity.size()];
    for (int i = 0; i < passes.length; i++) {
      passes[i] = new Sections(gravity.get(i), grid);
    }
    plain = Traits.hasOnlyPlainTiles(start);
    board = new Bitboard(grid, pieces, Links.margin(start.rules()));
    tracker = new LinkTracker(board, pieces);
    tileCount = grid.tileCount();
    choosableCount = grid.choosableCount();
  }

  private BitboardState(BitboardState source) {
    pieces = source.pieces;
    passes = source.passes;
    plain = source.plain;
    board = new Bitboard(source.board);
    tracker = new LinkTracker(board, pieces);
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
    board.load(source.board);
    tracker.load(source.tracker);
    tileCount = source.tileCount;
    choosableCount = source.choosableCount;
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
    return choosableCount;
  }

  @Override
  public boolean listMoves(LongList moves) {
    tracker.update();
    moves.truncate(0);
    for (int i = 0; i < tracker.size(); i++) {
      moves.add(tracker.get(i));
    }
    return true;
  }

  @Override
  public LegalMoves legalMoves() {
    return tracker;
  }

  /** Draws random moves of this position as it changes. */
  public PairDraw newDraw() {
    return new PairDraw(board, pieces);
  }

  @Override
  public void play(long move, ChangeListener listener) {
    removeTop(MoveList.first(move), listener);
    removeTop(MoveList.second(move), listener);
    if (!plain) {
      chipAround(MoveList.first(move));
      chipAround(MoveList.second(move));
    }
    for (Sections pass : passes) {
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

  private void removeTop(int cell, ChangeListener listener) {
    int row = MoveList.row(cell) + 1;
    int col = MoveList.col(cell) + 1;
    int tile = board.pieceAt(row, col);
    int under = pieces.under[tile];
    taken += SplitMix.mix(pieces.matchClass[tile]);
    tileCount--;
    board.gone[tile] = true;
    setChoosable(tile, false);
    board.place(under, row, col);
    if (under == NONE) {
      flip(row, col);
    } else {
      setChoosable(under, true);
    }
    listener.removed(cell, 0);
  }

  private void chipAround(int cell) {
    int row = MoveList.row(cell) + 1;
    int col = MoveList.col(cell) + 1;
    chip(row - 1, col);
    chip(row, col - 1);
    chip(row, col + 1);
    chip(row + 1, col);
  }

  private void chip(int row, int col) {
    int piece = board.pieceAt(row, col);
    if (board.ice[piece] > 0 && --board.ice[piece] == 0) {
      if (pieces.matchClass[piece] != NONE) {
        setChoosable(piece, true);
      } else {
        board.place(NONE, row, col);
        flip(row, col);
      }
    }
  }

  private void setChoosable(int tile, boolean choosable) {
    board.choosable[tile] = choosable;
    choosableCount += choosable ? 1 : -1;
    tracker.moved(tile);
  }

  private void packTowardStart(boolean vertical, int line, long section, ChangeListener listener) {
    long occupied = (vertical ? board.cols : board.rows)[line];
    int firstHole = Long.numberOfTrailingZeros((section & ~occupied) | Long.MIN_VALUE);
    long falling = section & occupied & -1L << firstHole;
    int hole = firstHole;
    for (long left = falling; left != 0; left &= left - 1) {
      shift(vertical, line, Long.numberOfTrailingZeros(left), hole++, listener);
    }
    flipAll(vertical, line, falling ^ ((1L << hole) - (1L << firstHole)));
  }

  private void packTowardEnd(boolean vertical, int line, long section, ChangeListener listener) {
    long occupied = (vertical ? board.cols : board.rows)[line];
    int firstHole = 63 - Long.numberOfLeadingZeros((section & ~occupied) | 1);
    long falling = section & occupied & ~(-1L << firstHole);
    int hole = firstHole;
    for (long left = falling; left != 0; left ^= Long.highestOneBit(left)) {
      shift(vertical, line, 63 - Long.numberOfLeadingZeros(left), hole--, listener);
    }
    flipAll(vertical, line, falling ^ ((2L << firstHole) - (2L << hole)));
  }

  /** Moves a piece. The caller updates the occupied bits, since most do not change in a fall. */
  private void shift(boolean vertical, int line, int from, int to, ChangeListener listener) {
    int row = vertical ? from : line;
    int col = vertical ? line : from;
    int toRow = vertical ? to : line;
    int toCol = vertical ? line : to;
    int piece = board.pieceAt(row, col);
    board.pieceAt[board.index(row, col)] = NONE;
    tracker.moved(piece);
    board.place(piece, toRow, toCol);
    listener.fell(MoveList.cell(row - 1, col - 1), MoveList.cell(toRow - 1, toCol - 1));
  }

  private void flipAll(boolean vertical, int line, long bits) {
    for (long left = bits; left != 0; left &= left - 1) {
      int bit = Long.numberOfTrailingZeros(left);
      flip(vertical ? bit : line, vertical ? line : bit);
    }
  }

  private void flip(int row, int col) {
    board.flip(row, col);
    looseRows |= 1L << row;
    looseCols |= 1L << col;
  }

  @Override
  public int family(int cell) {
    return pieces.family[board.pieceAt(MoveList.row(cell) + 1, MoveList.col(cell) + 1)];
  }

  @Override
  public long hash() {
    long hash = taken;
    for (long row : board.rows) {
      hash = 31 * hash + row;
    }
    return SplitMix.mix(hash);
  }

  @Override
  public void writeKey(LongList key) {
    key.truncate(0);
    int numberBits = Integer.SIZE - Integer.numberOfLeadingZeros(pieces.count);
    int bits = plain ? numberBits : numberBits + 5;
    int end = board.index(board.rows.length - 1, 0);
    for (int index = board.index(1, 1); index < end; ) {
      long word = 0;
      for (int last = Math.min(end, index + Long.SIZE / bits); index < last; index++) {
        int piece = board.pieceAt[index];
        word = word << bits | (plain ? pieces.matchClass[piece] : keyOf(piece));
      }
      key.add(word);
    }
  }

  /** Single tiles of one match class share a key. Every other piece has a key of its own. */
  private int keyOf(int piece) {
    boolean single = pieces.matchClass[piece] != NONE && pieces.under[piece] == NONE;
    return (single ? pieces.matchClass[piece] << 5 : piece << 5 | 16) | board.ice[piece];
  }

  @Override
  public int footprint() {
    return 2048 + 2 * board.pieceAt.length + 24 * pieces.count + 10 * (int) pieces.pairCount;
  }

  @Override
  public int costOfMoves() {
    return 32 + (int) pieces.pairCount / 8;
  }

  @Override
  public int costOfPlay() {
    return 32;
  }
}
