package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The line to draw between two tiles: its two ends and its corners. Immutable and thread-safe. */
@Immutable
public final class LinkPath {
  private final ImmutableList<Position> points;

  private LinkPath(ImmutableList<Position> points) {
    this.points = points;
  }

  /**
   * Returns the path through these points, in time linear in their number.
   *
   * @throws IllegalArgumentException unless there are two or more, joined by segments that are
   *     horizontal and vertical in turn
   */
  public static LinkPath of(List<Position> points) {
    ImmutableList<Position> copy = ImmutableList.copyOf(points);
    checkArgument(copy.size() >= 2, "A path needs two ends: %s", copy);
    for (int i = 1; i < copy.size(); i++) {
      boolean horizontal = copy.get(i - 1).row() == copy.get(i).row();
      boolean vertical = copy.get(i - 1).col() == copy.get(i).col();
      checkArgument(horizontal != vertical, "A segment is slanted or empty: %s", copy);
      checkArgument(
          i == 1 || horizontal != (copy.get(i - 2).row() == copy.get(i - 1).row()),
          "A point between the ends is no corner: %s",
          copy);
    }
    return new LinkPath(copy);
  }

  /** Returns one end, the corners in order, and the other end. Corners may lie on the ring. */
  public List<Position> points() {
    return points;
  }

  /**
   * Returns this path from the given end, such as the tile that was clicked first.
   *
   * @throws IllegalArgumentException if the position is neither end
   */
  public LinkPath startingAt(Position end) {
    ImmutableList<Position> turned = points.get(0).equals(end) ? points : points.reverse();
    checkArgument(turned.get(0).equals(end), "%s is not an end of the path %s.", end, this);
    return new LinkPath(turned);
  }

  /** Returns the link between the two ends, also where this is the path of a slide. */
  public Move move() {
    return Move.of(points.get(0), points.get(points.size() - 1));
  }

  /** Returns the number of corners. */
  public int turns() {
    return points.size() - 2;
  }

  /** Returns the number of steps, in time linear in the turns. Neighbours are 1 apart. */
  public int length() {
    int steps = 0;
    for (int i = 1; i < points.size(); i++) {
      Position from = points.get(i - 1);
      Position to = points.get(i);
      steps += Math.abs(to.row() - from.row()) + Math.abs(to.col() - from.col());
    }
    return steps;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinkPath that && points.equals(that.points);
  }

  @Override
  public int hashCode() {
    return points.hashCode();
  }

  @Override
  public String toString() {
    return Joiner.on(" > ").join(points);
  }
}
