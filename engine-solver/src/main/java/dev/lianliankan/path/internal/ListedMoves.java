package dev.lianliankan.path.internal;

import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import java.util.BitSet;
import java.util.function.Predicate;

/** Legal moves that are listed afresh in each position. */
public final class ListedMoves implements LegalMoves {
  private final Predicate<LongList> lister;
  private final int cols;
  private final LongList moves = new LongList();
  private final BitSet movable = new BitSet();

  /** The lister does as {@link BoardState#listMoves}, on a board of so many columns. */
  public ListedMoves(int cols, Predicate<LongList> lister) {
    this.cols = cols;
    this.lister = lister;
  }

  @Override
  public boolean update() {
    return lister.test(moves);
  }

  @Override
  public int size() {
    return moves.size();
  }

  @Override
  public long get(int index) {
    return moves.get(index);
  }

  @Override
  public int movableTiles() {
    movable.clear();
    for (int i = 0; i < moves.size(); i++) {
      mark(MoveList.first(moves.get(i)));
      mark(MoveList.second(moves.get(i)));
    }
    return movable.cardinality();
  }

  private void mark(int cell) {
    movable.set(MoveList.row(cell) * cols + MoveList.col(cell));
  }
}
