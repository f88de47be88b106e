package dev.lianliankan.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Board#removeUnchecked} leaves: the new board, and the falls. Immutable and
 * thread-safe.
 */
@Immutable
public final class Removal {
  private final Board board;
  private final ImmutableList<TileShift> falls;

  Removal(Board board, ImmutableList<TileShift> falls) {
    this.board = board;
    this.falls = falls;
  }

  /** Returns the board after the tiles left and the others fell. */
  public Board board() {
    return board;
  }

  /** Returns one shift for each tile that fell, in row-major order of where it was. */
  public List<TileShift> falls() {
    return falls;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Removal that && board.equals(that.board) && falls.equals(that.falls);
  }

  @Override
  public int hashCode() {
    return board.hashCode() * 31 + falls.hashCode();
  }

  @Override
  public String toString() {
    return "falls " + falls + "\n" + board;
  }
}
