package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search in random or guided order. Each run starts over, but keeps the positions that
 * earlier ones proved lost. It is the only search here that can prove a board unsolvable.
 */
final class DepthFirstSearch {

  private final Meter meter;
  private final SplitMix random;
  private final PlayedLine line;
  private final LostPositions lost = new LostPositions();

  /** The moves that were tried in each position of the line, and where those of each begin. */
  private final LongList tried = new LongList();

  private final IntList firstTried = new IntList();

  /** The other moves of the present position. */
  private final LongList untried = new LongList();

  /** The start is only read, and is not won. */
  DepthFirstSearch(BoardState start, SplitMix random, Meter meter) {
    this.meter = meter;
    this.random = random;
    line = new PlayedLine(start, meter);
  }

  /**
   * Searches from the start. Returns null if it has not decided within so many positions.
   *
   * @param noise a random number below this is added to each rank; 1 keeps to the strategy
   */
  @Nullable SearchResult run(long positions, @Nullable Strategy strategy, int noise) {
    begin(new long[0], 0);
    return search(positions, strategy, noise);
  }

  /** Searches on from the first {@code length} moves of a game, and undoes them as it needs. */
  @Nullable SearchResult runAfter(long[] game, int length, long positions) {
    begin(game, length);
    return search(positions, null, 1);
  }

  private void begin(long[] game, int length) {
    line.reset(game, length);
    tried.truncate(0);
    firstTried.truncate(0);
    for (int depth = 0; depth < length; depth++) {
      firstTried.add(depth);
      tried.add(game[depth]);
    }
    firstTried.add(length);
    listUntried();
  }

  private @Nullable SearchResult search(long positions, @Nullable Strategy strategy, int noise) {
    for (long spent = 0; spent < positions; spent++) {
      while (untried.size() == 0) {
        if (line.depth() == 0) {
          return SearchResult.refuted();
        }
        lost.add(line.state());
        line.undo();
        tried.truncate(firstTried.removeLast());
        listUntried();
      }
      meter.node();
      long move =
          untried.swapOut(strategy == null ? random.below(untried.size()) : best(strategy, noise));
      tried.add(move);
      line.play(move);
      if (line.state().isWon()) {
        return SearchResult.solved(line.moves());
      }
      if (lost.contains(line.state())) {
        line.undo();
      } else {
        firstTried.add(tried.size());
        listUntried();
      }
    }
    return null;
  }

  private void listUntried() {
    meter.work(line.state().costOfMoves());
    if (!line.state().listMoves(untried)) {
      throw Meter.outOfRoom();
    }
    for (int i = firstTried.get(line.depth()); i < tried.size(); i++) {
      meter.work(untried.size());
      int index = 0;
      while (untried.get(index) != tried.get(i)) {
        index++;
      }
      untried.swapOut(index);
    }
  }

  private int best(Strategy strategy, int noise) {
    BoardState state = line.state();
    strategy.arriveAt(state, line.depth());
    int best = 0;
    int lowest = Integer.MAX_VALUE;
    for (int i = 0; i < untried.size(); i++) {
      int rank = strategy.rank(state, untried.get(i)) + random.below(noise);
      if (rank < lowest) {
        lowest = rank;
        best = i;
      }
    }
    strategy.take(state, untried.get(best));
    return best;
  }
}
