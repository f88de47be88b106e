package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.search.internal.Meter;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How much one call may search. A limit in nodes alone gives the same answer on every run of one
 * release; a limit in time does not. A node is one attempt to clear the board without gravity, and
 * one position with it. Immutable and thread-safe; every method takes constant time.
 */
@Immutable
public final class Budget {
  private static final Budget UNLIMITED = new Budget(Long.MAX_VALUE, null);
  private static final Duration FOR_EVER = Duration.ofDays(36_500);

  private final long nodes;
  private final @Nullable Duration time;

  private Budget(long nodes, @Nullable Duration time) {
    this.nodes = nodes;
    this.time = time;
  }

  /** Returns the budget that ends only when the thread is interrupted. */
  public static Budget unlimited() {
    return UNLIMITED;
  }

  /** Returns a budget of this many nodes, 0 or more, and any time. */
  public static Budget ofNodes(long nodes) {
    return UNLIMITED.withNodes(nodes);
  }

  /** Returns a budget of this much time, 0 or more, and any number of nodes. */
  public static Budget ofTime(Duration time) {
    return UNLIMITED.withTime(time);
  }

  /** Returns this budget with another limit in nodes, 0 or more. The first limit met ends it. */
  public Budget withNodes(long nodes) {
    checkArgument(nodes >= 0, "The nodes must be 0 or more, not %s.", nodes);
    return new Budget(nodes, time);
  }

  /** Returns this budget with another limit in time, 0 or more. The first limit met ends it. */
  public Budget withTime(Duration time) {
    checkArgument(!time.isNegative(), "The time must be 0 or more, not %s.", time);
    return new Budget(nodes, time);
  }

  /** Returns the limit in nodes, if there is one. */
  public OptionalLong nodes() {
    return nodes == Meter.NO_LIMIT ? OptionalLong.empty() : OptionalLong.of(nodes);
  }

  /** Returns the limit in time, if there is one. */
  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  Meter start() {
    boolean timed = time != null && time.compareTo(FOR_EVER) < 0;
    return new Meter(nodes, timed ? time().get().toNanos() : Meter.NO_LIMIT);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Budget that && nodes == that.nodes && Objects.equals(time, that.time);
  }

  @Override
  public int hashCode() {
    return Objects.hash(nodes, time);
  }

  @Override
  public String toString() {
    return (nodes == Long.MAX_VALUE ? "any" : Long.toString(nodes))
        + " nodes in "
        + (time == null ? "any time" : time.toString());
  }
}
