package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * One tile that a shuffle took to another cell, or to another depth of its stack. The top tile has
 * depth 0. The relocations of a shuffle happen at once: every {@code from} is on the board before,
 * every {@code to} on the board after. Immutable and thread-safe.
 */
@Immutable
public final class Relocation {
  private final Face face;
  private final Position from;
  private final int fromDepth;
  private final Position to;
  private final int toDepth;

  private Relocation(Face face, Position from, int fromDepth, Position to, int toDepth) {
    this.face = face;
    this.from = from;
    this.fromDepth = fromDepth;
    this.to = to;
    this.toDepth = toDepth;
  }

  /** Between two boards with the same tiles. Tiles of one face keep their order. */
  static ImmutableList<Relocation> between(Board before, Board after) {
    Map<Face, Queue<Relocation>> arrivals = new HashMap<>();
    for (Relocation tile : tilesNotOn(before, after)) {
      arrivals.computeIfAbsent(tile.face, face -> new ArrayDeque<>()).add(tile);
    }
    ImmutableList.Builder<Relocation> moved = ImmutableList.builder();
    for (Relocation tile : tilesNotOn(after, before)) {
      Relocation end = requireNonNull(arrivals.get(tile.face)).remove();
      moved.add(new Relocation(tile.face, tile.from, tile.fromDepth, end.to, end.toDepth));
    }
    return moved.build();
  }

  /** The tiles of a board whose face another lacks at that cell and depth, each as if it stayed. */
  private static List<Relocation> tilesNotOn(Board other, Board board) {
    List<Relocation> tiles = new ArrayList<>();
    for (Position cell : board.tiles()) {
      List<Face> faces = board.cellAt(cell).faces();
      List<Face> there = other.cellAt(cell).faces();
      for (int depth = 0; depth < faces.size(); depth++) {
        if (depth >= there.size() || !there.get(depth).equals(faces.get(depth))) {
          tiles.add(new Relocation(faces.get(depth), cell, depth, cell, depth));
        }
      }
    }
    return tiles;
  }

  /** Returns what the tile shows. */
  public Face face() {
    return face;
  }

  /** Returns the cell where the tile was. */
  public Position from() {
    return from;
  }

  /** Returns how many tiles lay on it there. */
  public int fromDepth() {
    return fromDepth;
  }

  /** Returns the cell where the tile is now. */
  public Position to() {
    return to;
  }

  /** Returns how many tiles lie on it now. */
  public int toDepth() {
    return toDepth;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Relocation that
        && fromDepth == that.fromDepth
        && toDepth == that.toDepth
        && face.equals(that.face)
        && from.equals(that.from)
        && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return Objects.hash(face, from, fromDepth, to, toDepth);
  }

  @Override
  public String toString() {
    return face + " " + from + "/" + fromDepth + " > " + to + "/" + toDepth;
  }
}
