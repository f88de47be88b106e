package dev.lianliankan.search.internal.gravity;

import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Finding;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search in random or guided order. Each dive starts over but keeps the positions that
 * earlier ones proved lost. It is the only search here that can prove a board unsolvable.
 */
final class Dives {
  private final Meter meter;
  private final Dice dice;
  private final LostPositions lost = new LostPositions();

  // By depth: the position, and its moves that have not been tried.
  private final List<Table> tables = new ArrayList<>();
  private final List<LongList> untried = new ArrayList<>();

  private final LongList line = new LongList();
  private final LongList key = new LongList();

  Dives(Table start, Dice dice, Meter meter) {
    this.meter = meter;
    this.dice = dice;
    tables.add(start);
    untried.add(new LongList());
  }

  /**
   * Returns null if it has not decided the board within so many positions.
   *
   * @param noise how many steps of the guide a move may jump by chance, at least 1
   */
  @Nullable Finding dive(long positions, @Nullable Guide guide, int noise) {
    line.truncate(0);
    tables.get(0).listMoves(untried.get(0));
    for (long spent = 0; spent < positions; ) {
      int depth = line.size();
      Table table = tables.get(depth);
      if (untried.get(depth).size() == 0) {
        if (depth == 0) {
          return Finding.refuted();
        }
        lost.add(keyOf(table));
        line.truncate(depth - 1);
        continue;
      }
      meter.node();
      spent++;
      long move = choose(depth, guide, noise);
      Table child = childAt(depth + 1);
      child.play(move);
      if (!lost.contains(keyOf(child))) {
        line.add(move);
        if (child.tileCount() == 0) {
          return Finding.solved(line.toArray());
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
      return moves.swapOut(dice.below(moves.size()));
    }
    Table table = tables.get(depth);
    guide.backTo(depth);
    int best = 0;
    int lowest = Integer.MAX_VALUE;
    for (int i = 0; i < moves.size(); i++) {
      long move = moves.get(i);
      int rank = guide.rank(table.family(MoveList.first(move)), move) + dice.below(noise);
      if (rank < lowest) {
        lowest = rank;
        best = i;
      }
    }
    guide.enter(table.family(MoveList.first(moves.get(best))));
    return moves.swapOut(best);
  }

  private LongList keyOf(Table table) {
    table.writeKey(key);
    return key;
  }

  private Table childAt(int depth) {
    if (depth == tables.size()) {
      tables.add(tables.get(depth - 1).copy());
      untried.add(new LongList());
    } else {
      tables.get(depth).load(tables.get(depth - 1));
    }
    return tables.get(depth);
  }
}
