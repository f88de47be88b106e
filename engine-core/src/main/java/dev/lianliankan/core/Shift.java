package dev.lianliankan.core;

import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One piece that slid or fell from one cell to another. Immutable and thread-safe. */
@Immutable
public final class Shift {
  private final Cell cell;
  private final Position from;
  private final Position to;

  Shift(Cell cell, Position from, Position to) {
    this.cell = cell;
    this.from = from;
    this.to = to;
  }

  /** Returns the piece, as it was while it moved. */
  public Cell cell() {
    return cell;
  }

  /** Returns where the piece was. */
  public Position from() {
    return from;
  }

  /** Returns where the piece went. */
  public Position to() {
    return to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shift that
        && cell.equals(that.cell)
        && from.equals(that.from)
        && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash(cell, from, to);
  }

  @Override
  public String toString() {
    return cell + " " + from + " > " + to;
  }
}
