package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.path.internal.link.BitboardLinks;
import dev.lianliankan.search.internal.Meter;
import java.util.Arrays;

/**
 * The clearing for two turns and few matching pairs: it reads each step off a {@link LinkMatrix}.
 */
final class MatrixClearing extends Clearing {
  /** Lifting a tile costs operations for each 64 pairs, so with more than this a scan is faster. */
  private static final int MAX_PAIRS = 2048;

  /**
   * A later run that has cheated, and so is no solution, leaves out its last tiles. They cost the
   * most and seldom stick; if they do, a run that needs no cheat before them finds that out.
   */
  private static final int SKIPPED_PERCENT = 40;

  private final Edges edges;
  private final LinkMatrix matrix;
  private final long[] start;
  private final long[] beforeTrial;

  // Sets of edges.
  private final long[] allowed;
  private final long[] oneGone;
  private final long[] bothGone;

  /** The edges that were moves when their tiles last left. */
  private final long[] preferred;

  /** How many tiles the last run lifted, before any trial. */
  private int ran;

  MatrixClearing(Board board, Tiles tiles, Meter meter) {
    super(tiles, meter);
    edges = new Edges(tiles);
    matrix = new LinkMatrix(board, tiles, edges);
    start = matrix.snapshot();
    beforeTrial = new long[start.length];
    allowed = new long[edges.words()];
    Arrays.fill(allowed, -1L);
    oneGone = new long[edges.words()];
    bothGone = new long[edges.words()];
    preferred = new long[edges.words()];
  }

  static boolean suits(Board board, Tiles tiles) {
    return BitboardLinks.suits(board) && tiles.pairCount() <= MAX_PAIRS;
  }

  @Override
  void preferFirst(int count) {
    for (int i = 0; i < count; i += 2) {
      int edge = edges.between(order[i], order[i + 1]);
      preferred[edge >> 6] |= 1L << edge;
    }
  }

  @Override
  void toggle(int tile, int other) {
    int edge = edges.between(tile, other);
    allowed[edge >> 6] ^= 1L << edge;
  }

  @Override
  void vacate(int tile) {
    matrix.vacate(tiles.cell[tile]);
    for (int word = edges.firstWord(tile), last = edges.lastWord(tile); word <= last; word++) {
      long own = edges.of(tile, word);
      bothGone[word] |= oneGone[word] & own;
      oneGone[word] |= own;
    }
  }

  @Override
  boolean run(double[] weights) {
    meter.work((long) tiles.count * allowed.length);
    matrix.restore(start);
    Arrays.fill(oneGone, 0);
    Arrays.fill(bothGone, 0);
    keepGone(stillValid());
    for (int i = 0; i < gone; i++) {
      vacate(order[i]);
    }
    boolean mayStop = false;
    for (int edge = nextStep(weights); edge != NOBODY; edge = nextStep(weights)) {
      int tile = endThatIsThere(edge);
      leave(tile, edges.otherEnd(edge, tile));
      mayStop |= cheated[tile] && ran > 0;
      if (mayStop && order.length - gone <= order.length * SKIPPED_PERCENT / 100) {
        ran = gone;
        return true;
      }
    }
    ran = gone;
    return gone == order.length;
  }

  /** How many tiles the last run lifted before its first cheat, or a move that is now ruled out. */
  private int stillValid() {
    int valid = 0;
    while (valid < ran
        && !cheated[order[valid]]
        && contains(allowed, edges.between(order[valid], order[valid + 1]))) {
      valid += 2;
    }
    return valid;
  }

  private int nextStep(double[] weights) {
    int edge = firstMove(preferred);
    if (edge == NOBODY && gone < order.length && matrix.update()) {
      edge = firstMove(preferred);
    }
    if (edge != NOBODY) {
      return edge;
    }
    edge = firstMove(allowed);
    if (edge == NOBODY) {
      return lightestCheat(weights);
    }
    forgetPairOf(edges.head[edge]);
    forgetPairOf(edges.tail[edge]);
    preferred[edge >> 6] |= 1L << edge;
    return edge;
  }

  private int firstMove(long[] among) {
    for (int word = 0; word < allowed.length; word++) {
      long moves = matrix.linked(word) & allowed[word] & among[word] & ~oneGone[word];
      if (moves != 0) {
        return word << 6 | Long.numberOfTrailingZeros(moves);
      }
    }
    return NOBODY;
  }

  private void forgetPairOf(int tile) {
    if (lastPartner[tile] != NOBODY) {
      int edge = edges.between(tile, lastPartner[tile]);
      preferred[edge >> 6] &= ~(1L << edge);
    }
  }

  private int lightestCheat(double[] weights) {
    int best = NOBODY;
    double lightest = Double.POSITIVE_INFINITY;
    for (int word = 0; word < allowed.length; word++) {
      for (long bits = steps(word); bits != 0; bits &= bits - 1) {
        int edge = word << 6 | Long.numberOfTrailingZeros(bits);
        double weight = weights[tiles.family(edges.head[edge])];
        if (weight < lightest) {
          lightest = weight;
          best = edge;
        }
      }
    }
    return best;
  }

  /** The moves and the cheats. */
  private long steps(int word) {
    return matrix.linked(word) & allowed[word] & ~bothGone[word];
  }

  @Override
  boolean wouldOpen(int tile, int other) {
    int edge = edges.between(tile, other);
    return (steps(edge >> 6) >>> edge & 1) != 0;
  }

  @Override
  boolean wouldClear() {
    int before = gone;
    int enough = Math.min(order.length, before + CONVINCING_PROGRESS);
    meter.work((long) CONVINCING_PROGRESS * allowed.length);
    matrix.saveTo(beforeTrial);
    long[] oneBefore = oneGone.clone();
    long[] bothBefore = bothGone.clone();
    do {
      for (int word = 0; word < allowed.length; word++) {
        for (long steps = steps(word); steps != 0; steps = steps(word)) {
          int edge = word << 6 | Long.numberOfTrailingZeros(steps);
          int tile = endThatIsThere(edge);
          liftWith(tile, edges.otherEnd(edge, tile));
        }
      }
    } while (gone < enough && matrix.update());
    if (gone < enough) {
      return false;
    }
    matrix.restore(beforeTrial);
    System.arraycopy(oneBefore, 0, oneGone, 0, oneGone.length);
    System.arraycopy(bothBefore, 0, bothGone, 0, bothGone.length);
    keepGone(before);
    return true;
  }

  private int endThatIsThere(int edge) {
    return isGone(edges.head[edge]) ? edges.tail[edge] : edges.head[edge];
  }

  private static boolean contains(long[] set, int edge) {
    return (set[edge >> 6] >>> edge & 1) != 0;
  }
}
