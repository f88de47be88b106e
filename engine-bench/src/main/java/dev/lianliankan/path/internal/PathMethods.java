package dev.lianliankan.path.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;

/** Lets a benchmark choose among this package's methods, where the engine would choose itself. */
public final class PathMethods {
  private interface Scan {
    void run(Links links, ExposedTiles exposed, MoveSink sink);
  }

  private PathMethods() {}

  public static long movesByPairs(Board board) {
    return moves(
        board, (links, exposed, sink) -> PairScan.run(links, byClass(links, exposed), sink));
  }

  public static long movesByCorridors(Board board) {
    return moves(board, (links, exposed, sink) -> CorridorScan.run(links, sink));
  }

  public static long movesByFloods(Board board) {
    return moves(board, MoveFinder::floodEach);
  }

  private static long moves(Board board, Scan scan) {
    Links links = Links.view(board);
    LongList moves = new LongList(64);
    MoveSink sink = new MoveSink.All(links, moves, Integer.MAX_VALUE);
    scan.run(links, NeighbourScan.run(links, sink), sink);
    moves.sortDistinct();
    return moves.toArray().length;
  }

  private static TilesByClass byClass(Links links, ExposedTiles exposed) {
    int[] sizes = new int[2 * links.palette().familyCount() + 1];
    var unused = exposed.countPairs(links.palette(), sizes);
    return new TilesByClass(exposed, links.palette(), sizes);
  }

  public static long firstMoveByFloods(Board board) {
    return MoveFinder.floodForFirstLink(Links.view(board));
  }

  public static boolean linked(Links links, Move pair) {
    return links.linked(MoveList.cell(pair.first()), MoveList.cell(pair.second()));
  }

  public static boolean linkedWithoutBitboards(Links links, Move pair) {
    return TwoTurns.linkedAtAnySize(
        links.grid(),
        links.margin(),
        pair.first().row(),
        pair.first().col(),
        pair.second().row(),
        pair.second().col());
  }

  public static boolean linkedByFlood(Links links, Move pair) {
    int target = MoveList.cell(pair.second());
    return links.find(MoveList.cell(pair.first()), tile -> tile == target) >= 0;
  }

  public static boolean linkedByFloodWithoutBitboards(Links links, Move pair) {
    int source = MoveList.cell(pair.first());
    int target = MoveList.cell(pair.second());
    return links.flood().findAtAnySize(source, links.rules().turns(), tile -> tile == target) >= 0;
  }
}
