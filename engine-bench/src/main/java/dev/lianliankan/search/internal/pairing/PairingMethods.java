package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.path.internal.NumberedTiles;
import dev.lianliankan.search.internal.Meter;
import java.util.List;

/** Lets a benchmark choose among this package's methods, where the engine would choose itself. */
public final class PairingMethods {
  private PairingMethods() {}

  public static void solveWithoutSweep(Board board, Meter meter) {
    var unused =
        PairingSolver.search(new NumberedTiles(board), List.of(), false, 0, Meter.NO_LIMIT, meter);
  }

  /** With no greedy sweep, no local search and no matrix. */
  public static void solveByGeneralSearch(Board board, Meter meter) {
    Relaxation relaxation = new IncrementalRelaxation(new NumberedTiles(board), meter);
    var unused = new PairingSearch(relaxation, 0, meter).search(Meter.NO_LIMIT);
  }
}
