package dev.lianliankan.deal.internal;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import org.jspecify.annotations.Nullable;

/** Where one tile lies: its cell, and how many tiles lie on it there. */
@Immutable
public final class Slot {
  public final Position cell;
  public final int depth;

  public Slot(Position cell, int depth) {
    this.cell = cell;
    this.depth = depth;
  }

  public Face faceOn(Board board) {
    return board.cellAt(cell).faces().get(depth);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slot that && depth == that.depth && cell.equals(that.cell);
  }

  @Override
  public int hashCode() {
    return 31 * cell.hashCode() + depth;
  }

  @Override
  public String toString() {
    return cell + "/" + depth;
  }
}
