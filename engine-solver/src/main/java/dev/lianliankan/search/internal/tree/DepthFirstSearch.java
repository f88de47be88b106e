package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.state.BoardState;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.SearchResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search in random or guided order. Each dive starts over but keeps the positions that
 * earlier ones proved lost. It is the only search here that can prove a board unsolvable.
 */
final class DepthFirstSearch {
  private final Meter meter;
  private final SplitMix random;
  private final LostPositions lost = new LostPositions();

  // By depth: the position, and its moves that have not been tried.
  private final List<BoardState> states = new ArrayList<>();
  private final List<LongList> untried = new ArrayList<>();

  private final LongList line = new LongList();
  private final LongList key = new LongList();

  DepthFirstSearch(BoardState start, SplitMix random, Meter meter) {
    this.meter = meter;
    this.random = random;
    states.add(start);
    untried.add(new LongList());
  }

  /**
   * Returns null if it has not decided the board within so many positions.
   *
   * @param noise how many steps of the guide a move may jump by chance, at least 1
   */
  @Nullable SearchResult dive(long positions, @Nullable Guide guide, int noise) {
    line.truncate(0);
    states.get(0).listMoves(untried.get(0));
    for (long spent = 0; spent < positions; ) {
      int depth = line.size();
      BoardState state = states.get(depth);
      if (untried.get(depth).size() == 0) {
        if (depth == 0) {
          return SearchResult.refuted();
        }
        lost.add(keyOf(state));
        line.truncate(depth - 1);
        continue;
      }
      meter.node();
      spent++;
      long move = choose(depth, guide, noise);
      BoardState child = childAt(depth + 1);
      child.play(move);
      if (!lost.contains(keyOf(child))) {
        line.add(move);
        if (child.tileCount() == 0) {
          return SearchResult.solved(line.toArray());
        }
        meter.work(child.costOfMoves());
        child.listMoves(untried.get(depth + 1));
      }
    }
    return null;
  }

  /** Takes a move off those untried at this depth. */
  private long choose(int depth, @Nullable Guide guide, int noise) {
    LongList moves = untried.get(depth);
    if (guide == null) {
      return moves.swapOut(random.below(moves.size()));
    }
    BoardState state = states.get(depth);
    guide.backTo(depth);
    int best = 0;
    int lowest = Integer.MAX_VALUE;
    for (int i = 0; i < moves.size(); i++) {
      long move = moves.get(i);
      int rank = guide.rank(state.family(MoveList.first(move)), move) + random.below(noise);
      if (rank < lowest) {
        lowest = rank;
        best = i;
      }
    }
    guide.enter(state.family(MoveList.first(moves.get(best))));
    return moves.swapOut(best);
  }

  private LongList keyOf(BoardState state) {
    state.writeKey(key);
    return key;
  }

  private BoardState childAt(int depth) {
    if (depth == states.size()) {
      states.add(states.get(depth - 1).copy());
      untried.add(new LongList());
    } else {
      states.get(depth).load(states.get(depth - 1));
    }
    return states.get(depth);
  }
}
