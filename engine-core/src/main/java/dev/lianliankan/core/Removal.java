package dev.lianliankan.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Board#removeUnchecked} leaves: the new board, and what happened. Immutable and
 * thread-safe.
 */
@Immutable
public final class Removal {
  private final Board board;
  private final Effects effects;
  private final ImmutableList<TileShift> falls;

  Removal(Board board, Effects effects) {
    this.board = board;
    this.effects = effects;
    ImmutableList.Builder<TileShift> tiles =
        ImmutableList.builderWithExpectedSize(effects.fell().size());
    for (Shift fall : effects.fell()) {
      if (!fall.cell().faces().isEmpty()) {
        tiles.add(TileShift.of(fall.cell().faces().get(0), fall.from(), fall.to()));
      }
    }
    falls = tiles.build();
  }

  /** Returns the board after the tiles left and the others fell. */
  public Board board() {
    return board;
  }

  /** Returns all that the move did. */
  public Effects effects() {
    return effects;
  }

  /**
   * Returns one shift for each top tile that fell, in row-major order of where it was. Crates and
   * stones are only in {@link #effects}.
   */
  public List<TileShift> falls() {
    return falls;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Removal that
        && board.equals(that.board)
        && effects.equals(that.effects);
  }

  @Override
  public int hashCode() {
    return board.hashCode() * 31 + effects.hashCode();
  }

  @Override
  public String toString() {
    return "falls " + falls + "\n" + board;
  }
}
