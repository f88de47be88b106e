package dev.lianliankan.path.internal;

import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;

import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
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
final class LinkTracker {
  private static final int TILE_BITS = 16;
  private static final int TILE_MASK = (1 << TILE_BITS) - 1;

  // What has happened to a tile since the last update.
  private static final int MOVED = 1;
  private static final int SEES_MORE = 2;

  private final Bitboard board;
  private final NumberedPieces pieces;

  /** The rows as the last update saw them. */
  private final long[] knownRows;

  /** By tile: its reach, packed by {@link #lines}; 0 if it cannot be chosen, or has just moved. */
  private final long[] reaches;

  private final LongList moves = new LongList(64);

  /** By row: the cells that tiles have left since the last update. */
  private final long[] leftCells;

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
    leftCells = new long[board.rows.length];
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
    Arrays.fill(leftCells, 0);
    moves.load(source.moves);
    blockedCount = source.blockedCount;
    makeRoom(0);
    System.arraycopy(source.knownRows, 0, knownRows, 0, knownRows.length);
    System.arraycopy(source.reaches, 0, reaches, 0, reaches.length);
    System.arraycopy(source.blocked, 0, blocked, 0, blockedCount);
    System.arraycopy(source.zones, 0, zones, 0, blockedCount);
  }

  /** Notes that a piece is about to move or go, or can now be chosen. */
  void moved(int piece) {
    note(piece, MOVED);
    reaches[piece] = 0;
    leftCells[row(board.cellOf[piece])] |= 1L << col(board.cellOf[piece]);
  }

  private void note(int piece, int change) {
    int before = changes[piece];
    changed[changedCount] = piece;
    changedCount += (before - 1) >>> 31;
    changes[piece] = (byte) (before | change);
  }

  private void allMoved() {
    for (int piece = 1; piece < pieces.count; piece++) {
      moved(piece);
    }
  }

  void listMoves(LongList into) {
    update();
    into.load(moves);
  }

  private void update() {
    if (changedCount == 0) {
      return;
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
    for (int i = 0; i < moves.size(); i++) {
      long move = moves.get(i);
      moves.set(kept, move);
      kept += 1 - (wasLeft(MoveList.first(move)) | wasLeft(MoveList.second(move)));
    }
    moves.truncate(kept);
    Arrays.fill(leftCells, 0);
  }

  private int wasLeft(int cell) {
    return (int) (leftCells[row(cell) + 1] >>> (col(cell) + 1)) & 1;
  }

  private void reviewBlocked(long freedCols, long freedRows) {
    int kept = 0;
    int found = 0;
    for (int i = 0; i < blockedCount; i++) {
      int pair = blocked[i];
      long zone = zones[i];
      int change = changes[pair >>> TILE_BITS] | changes[pair & TILE_MASK];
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
        candidates[found] = tile << TILE_BITS | mate;
        found += nonZero(reach & reaches[mate]) - nonZero(before & reaches[mate]);
      }
      candidateCount = found;
      reaches[tile] = reach;
    }
  }

  /** Links a tile to its matching neighbours. Returns false if pieces enclose it. */
  private boolean meetNeighbours(int tile) {
    int index = board.index(row(board.cellOf[tile]), col(board.cellOf[tile]));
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
      link(board.cellOf[tile], board.cellOf[other]);
    }
  }

  private void testCandidates() {
    for (int i = 0; i < candidateCount; i++) {
      int pair = candidates[i];
      int from = board.cellOf[pair >>> TILE_BITS];
      int to = board.cellOf[pair & TILE_MASK];
      long between =
          lines(
              BitboardLinks.between(col(from), col(to)), BitboardLinks.between(row(from), row(to)));
      if (!board.linked(from, to)) {
        zones[blockedCount] = between | (reaches[pair >>> TILE_BITS] & reaches[pair & TILE_MASK]);
        blocked[blockedCount++] = pair;
      } else if (Math.abs(row(from) - row(to)) + Math.abs(col(from) - col(to)) > 1) {
        link(from, to);
      }
    }
    candidateCount = 0;
  }

  private void link(int from, int to) {
    moves.add(MoveList.pack(from - Bitboard.RING, to - Bitboard.RING));
  }

  /**
   * Columns and then rows in one word. On a large board they share bits, which only costs tests.
   */
  private long lines(long cols, long rows) {
    return cols | Long.rotateLeft(rows, board.cols.length);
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
