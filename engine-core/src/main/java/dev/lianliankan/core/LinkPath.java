package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The line to draw between two tiles: its two ends and its corners. Immutable and thread-safe. */
@Immutable
public final class LinkPath {
  /** The row and the column of each point. One array is quicker to make than a list of them. */
  @SuppressWarnings("Immutable") // Never written to.
  private final int[] coordinates;

  /** Takes the array over. */
  LinkPath(int[] coordinates) {
    this.coordinates = coordinates;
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
    int[] coordinates = new int[2 * copy.size()];
    for (int i = 0; i < copy.size(); i++) {
      coordinates[2 * i] = copy.get(i).row();
      coordinates[2 * i + 1] = copy.get(i).col();
    }
    return new LinkPath(coordinates);
  }

  /** Returns one end, the corners in order, and the other end. Corners may lie on the ring. */
  public List<Position> points() {
    return new Points();
  }

  /**
   * Returns this path from the given end, such as the tile that was clicked first.
   *
   * @throws IllegalArgumentException if the position is neither end
   */
  public LinkPath startingAt(Position end) {
    if (point(0).equals(end)) {
      return this;
    }
    checkArgument(point(turns() + 1).equals(end), "%s is not an end of the path %s.", end, this);
    return of(Lists.reverse(points()));
  }

  /** Returns the link between the two ends, also where this is the path of a slide. */
  public Move move() {
    return Move.of(point(0), point(turns() + 1));
  }

  /** Returns the number of corners. */
  public int turns() {
    return coordinates.length / 2 - 2;
  }

  /** Returns the number of steps, in time linear in the turns. Neighbours are 1 apart. */
  public int length() {
    int steps = 0;
    for (int i = 2; i < coordinates.length; i++) {
      steps += Math.abs(coordinates[i] - coordinates[i - 2]);
    }
    return steps;
  }

  private Position point(int index) {
    return Position.of(coordinates[2 * index], coordinates[2 * index + 1]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinkPath that && Arrays.equals(coordinates, that.coordinates);
  }

  @Override
  public int hashCode() {
    return points().hashCode();
  }

  @Override
  public String toString() {
    return Joiner.on(" > ").join(points());
  }

  private final class Points extends AbstractList<Position> implements RandomAccess {
    @Override
    public Position get(int index) {
      return point(checkElementIndex(index, size()));
    }

    @Override
    public int size() {
      return coordinates.length / 2;
    }
  }
}
