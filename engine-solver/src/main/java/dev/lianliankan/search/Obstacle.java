package dev.lianliankan.search;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a board cannot be cleared. Immutable and thread-safe. */
@Immutable
public final class Obstacle {
  /** The kinds of proof. More may be added, so give a {@code switch} a default. */
  public enum Kind {
    /** A face, or a group, is on an odd number of tiles. */
    ODD_FACE,
    /** The two sides of a pair are on different numbers of tiles. */
    UNBALANCED_PAIR,
    /** No move is legal. */
    NO_MOVE,
    /** There are moves, but every way to go on gets stuck. */
    EXHAUSTED
  }

  private final Kind kind;
  private final ImmutableList<Face> faces;
  private final ImmutableList<Position> trappedTiles;

  Obstacle(Kind kind, List<Face> faces, List<Position> trappedTiles) {
    this.kind = kind;
    this.faces = ImmutableList.copyOf(faces);
    this.trappedTiles = ImmutableList.copyOf(trappedTiles);
  }

  /** Returns the kind of proof. */
  public Kind kind() {
    return kind;
  }

  /**
   * Returns the faces on the board whose count is wrong, in reading order; none for the other
   * kinds.
   */
  public List<Face> faces() {
    return faces;
  }

  /**
   * Returns cells with a tile that no sequence of moves ever removes, in row-major order. Only
   * {@link Kind#EXHAUSTED} without gravity lists any, and only where such tiles are known.
   */
  public List<Position> trappedTiles() {
    return trappedTiles;
  }

  /** Returns the reason as an English clause, without coordinates. The wording may change. */
  public String description() {
    String names = Joiner.on(", ").join(faces);
    return switch (kind) {
      case ODD_FACE -> "an odd number of tiles show " + names;
      case UNBALANCED_PAIR -> "the sides of a pair have different numbers of tiles: " + names;
      case NO_MOVE -> "no move is legal";
      case EXHAUSTED ->
          "every way to play gets stuck"
              + (trappedTiles.isEmpty()
                  ? ""
                  : ": " + trappedTiles.size() + " of the tiles can never be freed");
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Obstacle that
        && kind == that.kind
        && faces.equals(that.faces)
        && trappedTiles.equals(that.trappedTiles);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, faces, trappedTiles);
  }

  @Override
  public String toString() {
    return description();
  }
}
