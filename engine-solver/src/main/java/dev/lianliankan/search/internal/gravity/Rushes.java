package dev.lianliankan.search.internal.gravity;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.Terrain;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Meter;

/**
 * Random play on a board too large to keep a position for each move. It lists some moves, and plays
 * all that are still legal before it lists again.
 */
final class Rushes {
  private static final int MOVES_PER_LIST = 1 << 14;

  private Rushes() {}

  /** Plays until a game clears the board or the meter ends the search. */
  static long[] solve(Board board, Dice dice, Meter meter) {
    LongList line = new LongList();
    while (2 * line.size() < board.tileCount()) {
      line.truncate(0);
      Terrain terrain = Terrain.fork(board).reportingTo(meter::work);
      for (int before = -1; line.size() > before; ) {
        before = line.size();
        LongList moves = MoveFinder.some(terrain, MOVES_PER_LIST);
        meter.work((long) board.rows() * board.cols());
        while (moves.size() > 0) {
          long move = moves.swapOut(dice.below(moves.size()));
          meter.work(board.rows() + board.cols());
          if (terrain.tryPlay(MoveList.unpack(move))) {
            meter.node();
            line.add(move);
          }
        }
      }
    }
    return line.toArray();
  }
}
