package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.search.internal.Meter;

/** Lets a benchmark choose among this package's methods, where the engine would choose itself. */
public final class TreeMethods {
  private TreeMethods() {}

  /**
   * Starts again with twice the positions each time, as the engine does between its other methods.
   */
  public static void solveDepthFirst(Board board, Meter meter) {
    DepthFirstSearch search =
        new DepthFirstSearch(BoardState.of(board, meter::work), new SplitMix(0), meter);
    long positions = board.tileCount();
    while (search.run(positions, null, 1) == null) {
      positions *= 2;
    }
  }
}
