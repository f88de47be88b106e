package dev.lianliankan.path.internal;

import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;
import static dev.lianliankan.path.internal.Bitboard.first;
import static dev.lianliankan.path.internal.Bitboard.pair;
import static dev.lianliankan.path.internal.Bitboard.second;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.internal.LongList;
import java.util.Arrays;

/**
 * Keeps the two-turn moves of a {@link Bitboard} up to date.
 *
 * <p>A move nearly always only frees cells, even under gravity, so a link lasts until one of its
 * tiles moves or goes. Two tiles that are not neighbours can be linked only if their
 * <em>reaches</em>, the corridors that each can enter, overlap. So a pair is tested when its
 * reaches come to overlap, and if it is blocked, again when one grows or a cell between them is
 * freed. Most loops have no branch, which could not be predicted: they always write the next entry,
 * and add 0 or 1 to the count.
 */
final class LinkTracker implements LegalMoves {
  // What has happened to a tile since the last update.
  private static final int MOVED = 1;
  private static final int SEES_MORE = 2;

  private final Bitboard board;
  private final NumberedPieces pieces;

  /** The rows as the last update saw them. */
  private final long[] knownRows;

  /** By tile: its reach, packed by {@link #lines}; 0 if it cannot be chosen, or has just moved. */
  private final long[] reaches;

  /** A pair of tiles in the low half, and in the high half their cells, by which the moves sort. */
  private final LongList moves = new LongList(64);

  /** By tile: the number of its moves. */
  private final int[] moveCounts;

  private int movableTiles;

  // Pairs of tiles. Each blocked one has a zone, the lines in which a freed cell may link it.
  private int[] blocked = new int[64];
  private long[] zones = new long[64];
  private int[] candidates = new int[64];
  private int blockedCount;
  private int candidateCount;

  /** The tiles that have changed, beginning with those that moved. */
  private final int[] changed;

  /** By tile: how it has changed. */
  private final byte[] changes;

  private int changedCount;

  LinkTracker(Bitboard board, NumberedPieces pieces) {
    this.board = board;
    this.pieces = pieces;
    knownRows = new long[board.rows.length];
    moveCounts = new int[pieces.count];
    reaches = new long[pieces.count];
    changed = new int[pieces.count];
    changes = new byte[pieces.count];
    changes[NumberedPieces.NONE] = MOVED;
    allMoved();
  }

  /** Takes the moves of another tracker, whose position this one's board has just taken. */
  void load(LinkTracker source) {
    source.update();
    while (changedCount > 0) {
      changes[changed[--changedCount]] = 0;
    }
    moves.load(source.moves);
    movableTiles = source.movableTiles;
    blockedCount = source.blockedCount;
    makeRoom(0);
    System.arraycopy(source.knownRows, 0, knownRows, 0, knownRows.length);
    System.arraycopy(source.moveCounts, 0, moveCounts, 0, moveCounts.length);
    System.arraycopy(source.reaches, 0, reaches, 0, reaches.length);
    System.arraycopy(source.blocked, 0, blocked, 0, blockedCount);
    System.arraycopy(source.zones, 0, zones, 0, blockedCount);
  }

  /** Notes that a piece is about to move or go, or can now be chosen. */
  void moved(int piece) {
    note(piece, MOVED);
    reaches[piece] = 0;
  }

  private void note(int piece, int change) {
    int before = changes[piece];
    changed[changedCount] = piece;
    changedCount += isZero(before);
    changes[piece] = (byte) (before | change);
  }

  private void allMoved() {
    for (int piece = 1; piece < pieces.count; piece++) {
      moved(piece);
    }
  }

  @Override
  public int size() {
    return moves.size();
  }

  @Override
  public long get(int index) {
    return board.move((int) moves.get(index));
  }

  @Override
  public int movableTiles() {
    return movableTiles;
  }

  @Override
  @CanIgnoreReturnValue
  public boolean update() {
    if (changedCount == 0) {
      return true;
    }
    long freedRows = 0;
    long freedCols = 0;
    long filled = 0;
    for (int row = 1; row < knownRows.length - 1; row++) {
      long flipped = knownRows[row] ^ board.rows[row];
      freedRows |= (long) nonZero(flipped) << row;
      freedCols |= flipped;
      filled |= flipped & board.rows[row];
    }
    if (filled != 0) {
      allMoved();
      System.arraycopy(board.rows, 0, knownRows, 0, knownRows.length);
    }
    int movedCount = changedCount;
    for (long rows = freedRows; rows != 0; rows &= rows - 1) {
      noteTilesThatSeeFreedCells(Long.numberOfTrailingZeros(rows));
    }
    dropLinksOfMovedTiles();
    int kept = moves.size();
    reviewBlocked(freedCols, lines(0, freedRows));
    for (int i = 0; i < changedCount; i++) {
      int tile = changed[i];
      if (board.choosable[tile] && (i >= movedCount || meetNeighbours(tile))) {
        extendReach(tile);
      }
      changes[tile] = 0;
    }
    changedCount = 0;
    testCandidates();
    moves.sortAfter(kept);
    return true;
  }

  private void noteTilesThatSeeFreedCells(int row) {
    // The ring counts as occupied, so that each look ends somewhere. It holds no piece to note.
    long inRow = board.rows[row] | 1 | 1L << (board.cols.length - 1);
    for (long freed = knownRows[row] ^ board.rows[row]; freed != 0; freed &= freed - 1) {
      int col = Long.numberOfTrailingZeros(freed);
      long inCol = board.cols[col] | 1 | 1L << (board.rows.length - 1);
      note(board.pieceAt(row, Long.numberOfTrailingZeros(inRow & -1L << col)), SEES_MORE);
      note(board.pieceAt(row, 63 - Long.numberOfLeadingZeros(inRow & ~(-1L << col))), SEES_MORE);
      note(board.pieceAt(Long.numberOfTrailingZeros(inCol & -1L << row), col), SEES_MORE);
      note(board.pieceAt(63 - Long.numberOfLeadingZeros(inCol & ~(-1L << row)), col), SEES_MORE);
    }
    knownRows[row] = board.rows[row];
  }

  private void dropLinksOfMovedTiles() {
    int kept = 0;
    int leftWithoutMove = 0;
    for (int i = 0; i < moves.size(); i++) {
      long move = moves.get(i);
      int tile = first((int) move);
      int other = second((int) move);
      int dropped = (changes[tile] | changes[other]) & MOVED;
      moves.set(kept, move);
      kept += 1 - dropped;
      moveCounts[tile] -= dropped;
      moveCounts[other] -= dropped;
      leftWithoutMove += isZero(moveCounts[tile]) + isZero(moveCounts[other]);
    }
    moves.truncate(kept);
    movableTiles -= leftWithoutMove;
  }

  private void reviewBlocked(long freedCols, long freedRows) {
    int kept = 0;
    int found = 0;
    for (int i = 0; i < blockedCount; i++) {
      int pair = blocked[i];
      long zone = zones[i];
      int change = changes[first(pair)] | changes[second(pair)];
      int stays = ~change & MOVED;
      int opened =
          (change & SEES_MORE) >> 1 | (nonZero(zone & freedCols) & nonZero(zone & freedRows));
      blocked[kept] = pair;
      zones[kept] = zone;
      kept += stays & ~opened;
      candidates[found] = pair;
      found += stays & opened;
    }
    blockedCount = kept;
    candidateCount = found;
  }

  /** Adds the pairs whose reaches now overlap, and did not before. */
  private void extendReach(int tile) {
    int row = row(board.cellOf[tile]);
    int col = col(board.cellOf[tile]);
    long inRow = BitboardLinks.reach(board.rows[row], col) & board.usableCols & ~(1L << col);
    long inCol = BitboardLinks.reach(board.cols[col], row) & board.usableRows & ~(1L << row);
    // A tile's own column is a corridor only if it can leave along it, and so is its row.
    long reach = lines(inRow | (long) nonZero(inCol) << col, inCol | (long) nonZero(inRow) << row);
    long before = reaches[tile];
    int end = pieces.endOfMates[tile];
    makeRoom(end - pieces.firstMate[tile]);
    if (reach != before) {
      reaches[tile] = 0;
      int found = candidateCount;
      for (int mate = pieces.firstMate[tile]; mate < end; mate++) {
        candidates[found] = pair(tile, mate);
        found += nonZero(reach & reaches[mate]) - nonZero(before & reaches[mate]);
      }
      candidateCount = found;
      reaches[tile] = reach;
    }
  }

  /** Links a tile to its matching neighbours. Returns false if pieces enclose it. */
  private boolean meetNeighbours(int tile) {
    int index = board.indexOf(tile);
    int left = board.pieceAt[index - 1];
    int right = board.pieceAt[index + 1];
    int above = board.pieceAt[index - board.cols.length];
    int below = board.pieceAt[index + board.cols.length];
    linkNeighbour(tile, left);
    linkNeighbour(tile, right);
    linkNeighbour(tile, above);
    linkNeighbour(tile, below);
    return Math.min(Math.min(left, right), Math.min(above, below)) == NumberedPieces.NONE;
  }

  /** A neighbour that has moved too, and is still to come, will find the link itself. */
  private void linkNeighbour(int tile, int other) {
    if (pieces.matchClass[other] == pieces.firstMate[tile]
        && (changes[other] & MOVED) == 0
        && board.choosable[other]) {
      link(tile, other);
    }
  }

  private void testCandidates() {
    for (int i = 0; i < candidateCount; i++) {
      int pair = candidates[i];
      int from = board.cellOf[first(pair)];
      int to = board.cellOf[second(pair)];
      long between =
          lines(
              BitboardLinks.between(col(from), col(to)), BitboardLinks.between(row(from), row(to)));
      if (!board.linked(from, to)) {
        zones[blockedCount] = between | (reaches[first(pair)] & reaches[second(pair)]);
        blocked[blockedCount++] = pair;
      } else if (Math.abs(row(from) - row(to)) + Math.abs(col(from) - col(to)) > 1) {
        link(first(pair), second(pair));
      }
    }
    candidateCount = 0;
  }

  private void link(int tile, int other) {
    int one = board.indexOf(tile);
    int two = board.indexOf(other);
    long order = pair(Math.min(one, two), Math.max(one, two));
    moves.add(order << Integer.SIZE | Integer.toUnsignedLong(pair(tile, other)));
    movableTiles += isZero(moveCounts[tile]++) + isZero(moveCounts[other]++);
  }

  /**
   * Columns and then rows in one word. On a large board they share bits, which only costs tests.
   */
  private long lines(long cols, long rows) {
    return cols | Long.rotateLeft(rows, board.cols.length);
  }

  private static int isZero(int count) {
    return (count - 1) >>> 31;
  }

  private static int nonZero(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  private void makeRoom(int more) {
    int pairs = blockedCount + candidateCount + more;
    if (pairs >= blocked.length) {
      int capacity = pairs + pairs / 2;
      blocked = Arrays.copyOf(blocked, capacity);
      zones = Arrays.copyOf(zones, capacity);
      candidates = Arrays.copyOf(candidates, capacity);
    }
  }
}
