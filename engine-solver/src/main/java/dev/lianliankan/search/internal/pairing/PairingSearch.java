package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import dev.lianliankan.search.internal.TileCounts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches pairings with clause learning. While the relaxed {@link Clearing} needs a cheat, it
 * assumes that the cheating tile really leaves with that partner. When the clearing sticks, it
 * learns which of the pairs that were ruled out are to blame.
 */
final class PairingSearch {
  private static final int MOST_CONFLICTS_PER_RESTART = 20;

  /** With more pairs than this, or half empty, a board is mostly cleared by the first scan. */
  private static final int FEW_PAIRS = 512;

  private static final int NODES_OF_A_FIRST_SCAN = 3;

  private final Clearing clearing;
  private final double[] weights;
  private final Meter meter;
  private final PairVariables variables;
  private final Trail trail;
  private final Clauses clauses;
  private final Learning learning;

  private PairingSearch(Clearing clearing, double[] weights, Meter meter) {
    this.clearing = clearing;
    variables = new PairVariables(clearing);
    this.weights = weights;
    this.meter = meter;
    trail = new Trail(variables);
    clauses = new Clauses(variables, trail);
    learning = new Learning(variables, trail, clauses, weights);
  }

  /** Decides a board whose counts are even. Returns null if that takes over {@code maxNodes}. */
  static @Nullable SearchResult solve(
      Board board, TileCounts counts, List<Move> guide, long maxNodes, Meter meter) {
    Tiles tiles = new Tiles(board, counts);
    if (!MatrixClearing.suits(board, tiles)) {
      return solve(new ScanClearing(board, tiles, meter), guide, maxNodes, meter);
    }
    boolean roomy = tiles.pairCount() > FEW_PAIRS || 2 * tiles.count < board.rows() * board.cols();
    SearchResult quick =
        roomy
            ? solve(new ScanClearing(board, tiles, meter), guide, NODES_OF_A_FIRST_SCAN, meter)
            : null;
    return quick != null
        ? quick
        : solve(new MatrixClearing(board, tiles, meter), guide, maxNodes, meter);
  }

  static @Nullable SearchResult solve(
      Clearing clearing, List<Move> guide, long maxNodes, Meter meter) {
    meter.node();
    if (!guide.isEmpty()) {
      clearing.follow(guide);
    }
    double[] weights = new double[clearing.tiles.kinds() / 2];
    if (!clearing.run(weights)) {
      return SearchResult.refuted(clearing.stuckCells());
    }
    if (clearing.heaviestCheat(weights) < 0) {
      return SearchResult.solved(clearing.solution());
    }
    return new PairingSearch(clearing, weights, meter).search(maxNodes);
  }

  private @Nullable SearchResult search(long maxNodes) {
    long started = meter.nodes();
    int patience = 1;
    int conflicts = 0;
    for (int cheat = clearing.heaviestCheat(weights);
        cheat >= 0;
        cheat = clearing.heaviestCheat(weights)) {
      if (meter.nodes() - started >= maxNodes) {
        return null;
      }
      clauses.open(cheat);
      learning.notice(clearing.tiles.family(cheat));
      trail.assume(Trail.together(variables.of(cheat, clearing.lastPartner[cheat])));
      for (int[] conflict = findConflict(); conflict != null; conflict = findConflict()) {
        if (!learning.learn(conflict)) {
          return SearchResult.refuted();
        }
        if (++conflicts >= patience) {
          // A solvable board gains from early restarts, and a proof from long runs.
          conflicts = 0;
          patience = Math.min(patience + 1, MOST_CONFLICTS_PER_RESTART);
          clauses.restart();
        }
      }
    }
    return SearchResult.solved(clearing.solution());
  }

  /** A clause that the trail makes false, or null if the relaxed clearing ran to its end. */
  private int @Nullable [] findConflict() {
    int[] conflict = clauses.propagate();
    if (conflict != null) {
      return conflict;
    }
    meter.node();
    return clearing.run(weights) ? null : blame();
  }

  /**
   * A minimal set of pairs that are ruled out, of which every solution needs one. It allows them
   * again one by one, the latest first, and blames those without which the clearing stays stuck.
   */
  private int[] blame() {
    IntList blamed = new IntList();
    IntList excused = new IntList();
    for (int i = trail.size() - 1; i >= 0 && trail.levelOf(trail.literal(i)) > 0; i--) {
      if (Trail.isApart(trail.literal(i))) {
        int variable = trail.literal(i) >> 1;
        variables.toggle(variable);
        if (wouldOpen(variable) && clearing.wouldClear()) {
          variables.toggle(variable);
          blamed.add(Trail.together(variable));
        } else {
          excused.add(variable);
        }
      }
    }
    for (int i = 0; i < excused.size(); i++) {
      variables.toggle(excused.get(i));
    }
    return blamed.toArray();
  }

  private boolean wouldOpen(int variable) {
    return clearing.wouldOpen(variables.tile(variable, 0), variables.tile(variable, 1))
        || (variables.tile(variable, 2) != PairVariables.NONE
            && clearing.wouldOpen(variables.tile(variable, 2), variables.tile(variable, 3)));
  }
}
