package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.scan.MoveFinder;
import dev.lianliankan.path.internal.state.GridState;
import dev.lianliankan.search.internal.Meter;

/**
 * Random play on a board too large to keep a position for each move. It lists some moves, and plays
 * all that are still legal before it lists again.
 */
final class GreedyRollouts {
  private static final int MOVES_PER_LIST = 1 << 14;

  private GreedyRollouts() {}

  /** Plays until a game clears the board or the meter ends the search. */
  static long[] solve(Board board, SplitMix random, Meter meter) {
    LongList line = new LongList();
    while (2 * line.size() < board.tileCount()) {
      line.truncate(0);
      GridState state = new GridState(board, meter::work);
      for (int before = -1; line.size() > before; ) {
        before = line.size();
        LongList moves = MoveFinder.some(state.links(), MOVES_PER_LIST);
        meter.work((long) board.rows() * board.cols());
        while (moves.size() > 0) {
          long move = moves.swapOut(random.below(moves.size()));
          meter.work(board.rows() + board.cols());
          if (state.tryPlay(MoveList.unpack(move))) {
            meter.node();
            line.add(move);
          }
        }
      }
    }
    return line.toArray();
  }
}
