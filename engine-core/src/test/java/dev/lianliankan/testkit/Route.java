package dev.lianliankan.testkit;

import dev.lianliankan.core.LinkPath;
import org.jspecify.annotations.Nullable;

/**
 * What the rules fix about the best path between two tiles: its turns and its length. Which of
 * several such paths to draw is an engine's choice. Immutable and thread-safe.
 */
public final class Route {
  private final int turns;
  private final int length;

  private Route(int turns, int length) {
    this.turns = turns;
    this.length = length;
  }

  /** Returns the route with this many turns and steps. */
  public static Route of(int turns, int length) {
    return new Route(turns, length);
  }

  /** Returns the route that a path takes. */
  public static Route of(LinkPath path) {
    return new Route(path.turns(), path.length());
  }

  /** Returns the number of changes of direction. */
  public int turns() {
    return turns;
  }

  /** Returns the number of steps. Neighbours are 1 apart. */
  public int length() {
    return length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Route that && turns == that.turns && length == that.length;
  }

  @Override
  public int hashCode() {
    return turns * 31 + length;
  }

  @Override
  public String toString() {
    return turns + " turns, " + length + " steps";
  }
}
