package dev.lianliankan.path.internal.state;

import static dev.lianliankan.core.internal.util.MoveList.col;
import static dev.lianliankan.core.internal.util.MoveList.row;

import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.link.BitboardLinks;
import java.util.Arrays;

/**
 * Keeps the two-turn moves of a {@link Bitboard} up to date.
 *
 * <p>A move nearly always only frees cells, even under gravity, so a link lasts until one of its
 * tiles moves or goes. A new link has a <em>stale</em> tile, one that moved or sees a freed cell;
 * or its tiles' reaches overlapped before, and the freed cell had blocked the corridor. So the
 * blocked pairs are kept too. Most loops store in any case and count by arithmetic, since their
 * branches could not be predicted.
 */
final class LinkTracker {
  private static final int TILE_BITS = 16;
  private static final int TILE_MASK = (1 << TILE_BITS) - 1;

  private final Bitboard board;
  private final NumberedPieces pieces;
  private final long usableCols;
  private final long usableRows;

  /** The rows as the last update saw them. */
  private final long[] knownRows;

  // By tile: the corridors that it can enter; none if it is stale or cannot be chosen.
  private final long[] alongRow;
  private final long[] alongCol;

  // Pairs of tiles. Each blocked one has a zone, in which a freed cell may link it.
  private int[] linked = new int[64];
  private int[] blocked = new int[64];
  private long[] zones = new long[64];
  private int[] candidates = new int[64];
  private int linkedCount;
  private int blockedCount;
  private int candidateCount;

  private final byte[] isStale;
  private final int[] stale;
  private int staleCount;

  LinkTracker(Bitboard board, NumberedPieces pieces, int margin) {
    this.board = board;
    this.pieces = pieces;
    usableCols = BitboardLinks.usable(board.cols.length - 2, margin);
    usableRows = BitboardLinks.usable(board.rows.length - 2, margin);
    knownRows = new long[board.rows.length];
    alongRow = new long[pieces.count];
    alongCol = new long[pieces.count];
    stale = new int[pieces.count];
    isStale = new byte[pieces.count];
    isStale[NumberedPieces.NONE] = 1;
    touchAll();
  }

  /** Takes the moves of another tracker, whose position this one's board has just taken. */
  void load(LinkTracker source) {
    source.update();
    while (staleCount > 0) {
      isStale[stale[--staleCount]] = 0;
    }
    linkedCount = source.linkedCount;
    blockedCount = source.blockedCount;
    makeRoom(0);
    System.arraycopy(source.knownRows, 0, knownRows, 0, knownRows.length);
    System.arraycopy(source.alongRow, 0, alongRow, 0, alongRow.length);
    System.arraycopy(source.alongCol, 0, alongCol, 0, alongCol.length);
    System.arraycopy(source.linked, 0, linked, 0, linkedCount);
    System.arraycopy(source.blocked, 0, blocked, 0, blockedCount);
    System.arraycopy(source.zones, 0, zones, 0, blockedCount);
  }

  /** Notes that a piece moved, went, or can now be chosen. NONE is passed over. */
  void touch(int piece) {
    stale[staleCount] = piece;
    staleCount += 1 - isStale[piece];
    isStale[piece] = 1;
    alongRow[piece] = 0;
    alongCol[piece] = 0;
  }

  private void touchAll() {
    for (int piece = 1; piece < pieces.count; piece++) {
      touch(piece);
    }
  }

  void listMoves(LongList moves) {
    update();
    long[] packed = moves.resize(linkedCount);
    for (int i = 0; i < linkedCount; i++) {
      packed[i] =
          MoveList.pack(
              board.cellOf[linked[i] >>> TILE_BITS] - Bitboard.RING,
              board.cellOf[linked[i] & TILE_MASK] - Bitboard.RING);
    }
  }

  private void update() {
    if (staleCount == 0) {
      return;
    }
    long changedRows = 0;
    long changedCols = 0;
    long filled = 0;
    for (int row = 1; row < knownRows.length - 1; row++) {
      long changed = knownRows[row] ^ board.rows[row];
      changedRows |= (long) nonZero(changed) << row;
      changedCols |= changed;
      filled |= changed & board.rows[row];
    }
    if (filled != 0) {
      touchAll();
      System.arraycopy(board.rows, 0, knownRows, 0, knownRows.length);
    }
    for (long rows = changedRows; rows != 0; rows &= rows - 1) {
      touchTilesThatSeeFreedCells(Long.numberOfTrailingZeros(rows));
    }
    candidateCount = 0;
    dropStaleLinks();
    reviewBlocked(changedCols, inZone(changedRows));
    for (int i = 0; i < staleCount; i++) {
      if (board.choosable[stale[i]]) {
        findCandidates(stale[i]);
      }
      isStale[stale[i]] = 0;
    }
    staleCount = 0;
    testCandidates();
  }

  private void touchTilesThatSeeFreedCells(int row) {
    // The ring holds no piece, so a look may end on it.
    long inRow = board.rows[row] | 1 | 1L << (board.cols.length - 1);
    for (long freed = knownRows[row] ^ board.rows[row]; freed != 0; freed &= freed - 1) {
      int col = Long.numberOfTrailingZeros(freed);
      long inCol = board.cols[col] | 1 | 1L << (board.rows.length - 1);
      touch(board.pieceAt(row, Long.numberOfTrailingZeros(inRow & -1L << col)));
      touch(board.pieceAt(row, 63 - Long.numberOfLeadingZeros(inRow & ~(-1L << col))));
      touch(board.pieceAt(Long.numberOfTrailingZeros(inCol & -1L << row), col));
      touch(board.pieceAt(63 - Long.numberOfLeadingZeros(inCol & ~(-1L << row)), col));
    }
    knownRows[row] = board.rows[row];
  }

  private void dropStaleLinks() {
    int kept = 0;
    for (int i = 0; i < linkedCount; i++) {
      linked[kept] = linked[i];
      kept += isFresh(linked[i]);
    }
    linkedCount = kept;
  }

  private void reviewBlocked(long freedCols, long freedRows) {
    int kept = 0;
    int found = 0;
    for (int i = 0; i < blockedCount; i++) {
      int pair = blocked[i];
      long zone = zones[i];
      int fresh = isFresh(pair);
      int opened = nonZero(zone & freedCols) & nonZero(zone & freedRows);
      blocked[kept] = pair;
      zones[kept] = zone;
      kept += fresh & ~opened;
      candidates[found] = pair;
      found += fresh & opened;
    }
    blockedCount = kept;
    candidateCount = found;
  }

  /** Pairs a stale tile with those that are not, so that each pair is found once. */
  private void findCandidates(int tile) {
    int row = row(board.cellOf[tile]);
    int col = col(board.cellOf[tile]);
    long inRow = BitboardLinks.reach(board.rows[row], col) & usableCols & ~(1L << col);
    long inCol = BitboardLinks.reach(board.cols[col], row) & usableRows & ~(1L << row);
    // A tile's own column is a corridor only if it can leave along it, and so is its row.
    long viaCols = inRow | (long) nonZero(inCol) << col;
    long viaRows = inCol | (long) nonZero(inRow) << row;
    int mate = pieces.firstMate[tile];
    int end = pieces.endOfMates[tile];
    makeRoom(end - mate + 4);
    if (viaCols != 0) {
      int found = candidateCount;
      for (int other = mate; other < end; other++) {
        candidates[found] = tile << TILE_BITS | other;
        found += nonZero((viaCols & alongRow[other]) | (viaRows & alongCol[other]));
      }
      candidateCount = found;
    }
    alongRow[tile] = viaCols;
    alongCol[tile] = viaRows;
    int index = board.index(row, col);
    linkNeighbour(tile, mate, board.pieceAt[index - 1]);
    linkNeighbour(tile, mate, board.pieceAt[index + 1]);
    linkNeighbour(tile, mate, board.pieceAt[index - board.cols.length]);
    linkNeighbour(tile, mate, board.pieceAt[index + board.cols.length]);
  }

  /** Neighbours need no corridor. Those that share one are candidates already. */
  private void linkNeighbour(int tile, int mate, int other) {
    if (pieces.kind[other] == mate
        && isStale[other] == 0
        && board.choosable[other]
        && ((alongRow[tile] & alongRow[other]) | (alongCol[tile] & alongCol[other])) == 0) {
      linked[linkedCount++] = tile << TILE_BITS | other;
    }
  }

  private void testCandidates() {
    for (int i = 0; i < candidateCount; i++) {
      int pair = candidates[i];
      int tile = pair >>> TILE_BITS;
      int other = pair & TILE_MASK;
      int from = board.cellOf[tile];
      int to = board.cellOf[other];
      long viaCols = alongRow[tile] & alongRow[other];
      long viaRows = alongCol[tile] & alongCol[other];
      if (BitboardLinks.anyClear(viaCols, board.rows, board.cols, row(from), row(to))
          || BitboardLinks.anyClear(viaRows, board.cols, board.rows, col(from), col(to))) {
        linked[linkedCount++] = pair;
      } else {
        zones[blockedCount] =
            viaCols
                | (BitboardLinks.between(col(from), col(to)) & -nonZero(viaRows))
                | inZone(viaRows | (BitboardLinks.between(row(from), row(to)) & -nonZero(viaCols)));
        blocked[blockedCount++] = pair;
      }
    }
  }

  /** A zone has its columns and then its rows in one word. On a large board they overlap. */
  private long inZone(long rows) {
    return Long.rotateLeft(rows, board.cols.length);
  }

  private int isFresh(int pair) {
    return 1 - (isStale[pair >>> TILE_BITS] | isStale[pair & TILE_MASK]);
  }

  private static int nonZero(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  private void makeRoom(int more) {
    int pairs = linkedCount + blockedCount + candidateCount + more;
    if (pairs >= linked.length) {
      int capacity = pairs + pairs / 2;
      linked = Arrays.copyOf(linked, capacity);
      blocked = Arrays.copyOf(blocked, capacity);
      zones = Arrays.copyOf(zones, capacity);
      candidates = Arrays.copyOf(candidates, capacity);
    }
  }
}
