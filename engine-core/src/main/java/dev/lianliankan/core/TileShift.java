package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One tile that a fall or a shuffle took from one cell to another. The shifts of one action happen
 * at once: every {@code from} is on the board before, every {@code to} on the board after.
 * Immutable and thread-safe.
 */
@Immutable
public final class TileShift {
  private final Face face;
  private final Position from;
  private final Position to;

  private TileShift(Face face, Position from, Position to) {
    this.face = checkNotNull(face);
    this.from = checkNotNull(from);
    this.to = checkNotNull(to);
  }

  /** Returns the shift of a tile with this face. */
  public static TileShift of(Face face, Position from, Position to) {
    return new TileShift(face, from, to);
  }

  /** Returns what the tile shows. */
  public Face face() {
    return face;
  }

  /** Returns where the tile was. */
  public Position from() {
    return from;
  }

  /** Returns where the tile is now. */
  public Position to() {
    return to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TileShift that
        && face.equals(that.face)
        && from.equals(that.from)
        && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash(face, from, to);
  }

  @Override
  public String toString() {
    return face + " " + from + " > " + to;
  }
}
