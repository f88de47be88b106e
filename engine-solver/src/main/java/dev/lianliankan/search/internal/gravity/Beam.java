package dev.lianliankan.search.internal.gravity;

import dev.lianliankan.path.internal.IntList;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.search.internal.Dice;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Beam search: move by move it keeps only the most promising positions. It finds solutions that a
 * depth-first search would not, and proves nothing when it fails, so it may tell positions by hash.
 */
final class Beam {
  private static final int NOISE = Table.WORTH_OF_A_MOVE;
  private static final int MAX_CHILDREN = 1 << 18;

  private final Table start;
  private final Table scratch;
  private final Dice dice;
  private final Meter meter;
  private List<Table> layer = new ArrayList<>();
  private List<Table> nextLayer = new ArrayList<>();
  private final LongList moves = new LongList();
  private final LongList replies = new LongList();
  private final SeenHashes seen = new SeenHashes();

  // The children of the present layer. A rank is a child's score above its index.
  private final LongList ranks = new LongList();
  private final LongList childMoves = new LongList();
  private final IntList childParents = new IntList();

  // Every position that was kept: the move that led to it, and from which such position.
  private final LongList keptMoves = new LongList();
  private final IntList keptParents = new IntList();

  Beam(Table start, Dice dice, Meter meter) {
    this.start = start;
    this.dice = dice;
    this.meter = meter;
    scratch = start.copy();
  }

  /** Returns a solution, or null. */
  long @Nullable [] search(int width) {
    keptMoves.truncate(0);
    keptParents.truncate(0);
    keptMoves.add(0);
    keptParents.add(-1);
    slot(layer, 0).load(start);
    for (int size = 1; size > 0; size = keepBest(width, size)) {
      if (layer.get(0).tileCount() == 0) {
        return lineTo(keptMoves.size() - size);
      }
      expand(size);
    }
    return null;
  }

  private void expand(int size) {
    ranks.truncate(0);
    childMoves.truncate(0);
    childParents.truncate(0);
    seen.clear();
    for (int parent = 0; parent < size; parent++) {
      Table table = layer.get(parent);
      table.listMoves(moves);
      for (int i = 0; i < moves.size() && seen.size() < MAX_CHILDREN; i++) {
        scratch.load(table);
        scratch.play(moves.get(i));
        if (seen.add(scratch.hash())) {
          consider(parent, moves.get(i));
        }
      }
    }
  }

  private void consider(int parent, long move) {
    meter.node();
    meter.work(scratch.costOfMoves());
    scratch.listMoves(replies);
    if (replies.size() > 0 || scratch.tileCount() == 0) {
      long score = (long) scratch.promise(replies.size()) + dice.below(NOISE);
      ranks.add(score << 32 | ranks.size());
      childMoves.add(move);
      childParents.add(parent);
    }
  }

  /** Makes the best children the layer, and returns their number. */
  private int keepBest(int width, int parentCount) {
    long[] sorted = ranks.toArray();
    Arrays.sort(sorted);
    int firstParent = keptMoves.size() - parentCount;
    int size = Math.min(width, sorted.length);
    for (int i = 0; i < size; i++) {
      int child = (int) sorted[sorted.length - 1 - i];
      Table table = slot(nextLayer, i);
      table.load(layer.get(childParents.get(child)));
      table.play(childMoves.get(child));
      keptMoves.add(childMoves.get(child));
      keptParents.add(firstParent + childParents.get(child));
    }
    List<Table> spare = layer;
    layer = nextLayer;
    nextLayer = spare;
    return size;
  }

  private Table slot(List<Table> tables, int index) {
    if (index == tables.size()) {
      tables.add(start.copy());
    }
    return tables.get(index);
  }

  private long[] lineTo(int kept) {
    long[] line = new long[start.tileCount() / 2];
    for (int depth = line.length - 1, at = kept; depth >= 0; depth--, at = keptParents.get(at)) {
      line[depth] = keptMoves.get(at);
    }
    return line;
  }
}
