package dev.lianliankan.path.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Codes;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;

/** Lists legal moves, choosing the scan that suits the rules and the board. */
public final class MoveFinder {
  /** Stands for no move; later than every move. */
  public static final long NONE = Long.MAX_VALUE;

  /** With more families than this, setting up a bitboard scan costs more than it saves. */
  private static final int MOST_FAMILIES = 1024;

  /** About how many pair tests cost as much as one free cell of a corridor scan. */
  private static final int PAIRS_PER_FREE_CELL = 24;

  /** With more tiles to a family, a bitboard scan would test too many pairs. */
  private static final int MOST_TILES_PER_FAMILY = 32;

  /** With so few tiles, a bitboard scan finds all links sooner than floods find the first. */
  private static final int FEW_TILES = 128;

  /** The search for the first link floods from this many tiles, and then scans the whole board. */
  private static final int MOST_FLOODS = 48;

  private static final int NO_LIMIT = Integer.MAX_VALUE;

  private MoveFinder() {}

  /** Every legal move, packed and in order. */
  public static long[] all(Links links) {
    LongList moves = new LongList(64);
    list(links, moves, NO_LIMIT);
    return moves.toArray();
  }

  /**
   * Replaces a list by the legal moves, packed and in order. If they are over the limit, it stops
   * soon after that many and returns false.
   */
  @CanIgnoreReturnValue
  public static boolean list(Links links, LongList moves, int limit) {
    moves.truncate(0);
    MoveSink.All sink = new MoveSink.All(links, moves, limit);
    long tiles = links.grid().choosableCount();
    if (tiles * tiles / 2 <= limit && suitsBitboardScan(links)) {
      BitboardScan.run(links, moves);
    } else {
      scan(links, sink);
    }
    if (!sink.isFull()) {
      SlideScan.find(
          links,
          slide -> {
            sink.add(slide);
            return sink.isFull();
          });
    }
    moves.sortDistinct();
    return moves.size() <= limit;
  }

  private static boolean suitsBitboardScan(Links links) {
    int families = links.palette().familyCount();
    return links.rules().turns() == 2
        && BitboardLinks.fits(links.grid())
        && families <= MOST_FAMILIES
        && links.grid().tileCount() <= MOST_TILES_PER_FAMILY * families;
  }

  public static boolean exists(Links links) {
    MoveSink.One sink = new MoveSink.One(/* earliest= */ false);
    scan(links, sink);
    return sink.move != NONE || SlideScan.find(links, slide -> true);
  }

  /** The first of {@link #all}, or NONE. */
  public static long first(Links links) {
    boolean scanIsQuick = links.grid().tileCount() <= FEW_TILES && suitsBitboardScan(links);
    long link = scanIsQuick ? firstOfBitboardScan(links) : floodForFirstLink(links);
    if (link != NONE) {
      return link;
    }
    long[] first = {NONE};
    SlideScan.find(
        links,
        slide -> {
          first[0] = Math.min(first[0], slide);
          return MoveList.first(slide) > MoveList.first(first[0]);
        });
    return first[0];
  }

  private static long firstOfBitboardScan(Links links) {
    LongList moves = new LongList();
    BitboardScan.run(links, moves);
    long first = NONE;
    for (int i = 0; i < moves.size(); i++) {
      first = Math.min(first, moves.get(i));
    }
    return first;
  }

  /**
   * One of the first tiles nearly always has a link, so flooding from each in turn spares a scan.
   */
  static long floodForFirstLink(Links links) {
    Grid grid = links.grid();
    BitLines rows = grid.byRow();
    int floods = 0;
    for (int row = 0; row < grid.rows(); row++) {
      for (int bit = rows.setAfter(row + 1, 0);
          bit <= grid.cols();
          bit = rows.setAfter(row + 1, bit)) {
        int tile = MoveList.cell(row, bit - 1);
        if (links.code(tile) >= 0) {
          if (links.isExposed(tile) && ++floods > MOST_FLOODS) {
            return scanForFirstLink(links);
          }
          LongList moves = linksOf(links, tile);
          if (moves.size() > 0) {
            return moves.get(0);
          }
        }
      }
    }
    return NONE;
  }

  private static long scanForFirstLink(Links links) {
    MoveSink.One sink = new MoveSink.One(/* earliest= */ true);
    scan(links, sink);
    return sink.move;
  }

  /** The moves of one tile that can be chosen, in order. */
  public static long[] movesOf(Links links, int cell) {
    LongList moves = linksOf(links, cell);
    SlideScan.find(
        links,
        slide -> {
          if (MoveList.first(slide) == cell || MoveList.second(slide) == cell) {
            moves.add(slide);
          }
          return false;
        });
    moves.sortDistinct();
    return moves.toArray();
  }

  /** The links of one tile, in order. */
  private static LongList linksOf(Links links, int cell) {
    LongList moves = new LongList();
    flood(links, cell, new MoveSink.All(links, moves, NO_LIMIT));
    moves.sortDistinct();
    return moves;
  }

  /** The steps between a move's cells on an empty board. */
  public static int distance(long move) {
    int first = MoveList.first(move);
    int second = MoveList.second(move);
    return Math.abs(MoveList.row(first) - MoveList.row(second))
        + Math.abs(MoveList.col(first) - MoveList.col(second));
  }

  private static void scan(Links links, MoveSink sink) {
    ExposedTiles exposed = NeighbourScan.run(links, sink);
    if (sink.isFull()) {
      return;
    }
    int turns = links.rules().turns();
    if (turns == Rules.ANY_TURNS) {
      scanRegions(links, sink);
      return;
    }
    Palette palette = links.palette();
    int[] sizes = new int[2 * palette.familyCount() + 1];
    long pairs = exposed.countPairs(palette, sizes);
    Grid grid = links.grid();
    long free = (grid.rows() + 2L) * (grid.cols() + 2L) - grid.choosableCount();
    boolean byClass = pairs <= sink.limit;
    if (turns == 2 && byClass && pairs <= PAIRS_PER_FREE_CELL * free) {
      PairScan.run(links, new TilesByClass(exposed, palette, sizes), sink);
    } else if (turns == 2) {
      CorridorScan.run(links, sink);
    } else if (byClass && RunScan.suits(links)) {
      RunScan.run(links, new TilesByClass(exposed, palette, sizes), sink);
    } else {
      floodEach(links, exposed, sink);
    }
  }

  /** With no turn limit, the tiles round one region of free cells are all linked. */
  private static void scanRegions(Links links, MoveSink sink) {
    Grid grid = links.grid();
    int margin = links.margin();
    Regions regions = new Regions(grid, margin, code -> code == Codes.EMPTY);
    LinkedGroup group = new LinkedGroup(links, sink);
    Grid.CellVisitor join = (row, col, code) -> group.meet(row, col, /* joins= */ true);
    for (int row = margin - 1; row <= grid.rows() - margin && !sink.isFull(); row++) {
      for (int col = margin - 1; col <= grid.cols() - margin; col++) {
        regions.fill(row, col, join);
        group.disband();
      }
    }
  }

  /** Floods from each exposed tile that a later exposed tile matches. */
  static void floodEach(Links links, ExposedTiles exposed, MoveSink sink) {
    Palette palette = links.palette();
    int[] lastOfClass = new int[2 * palette.familyCount()];
    for (int i = 0; i < exposed.size(); i++) {
      lastOfClass[palette.matchClass(exposed.code(i))] = i;
    }
    for (int i = 0; i < exposed.size() && exposed.cell(i) <= sink.lastWanted; i++) {
      if (lastOfClass[palette.mateClass(exposed.code(i))] > i) {
        flood(links, exposed.cell(i), sink);
      }
    }
  }

  private static void flood(Links links, int cell, MoveSink sink) {
    links.find(
        cell,
        other -> {
          if (links.matches(cell, other)) {
            sink.accept(cell, other);
          }
          return sink.isFull();
        });
  }
}
