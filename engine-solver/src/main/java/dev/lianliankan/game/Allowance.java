package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.Immutable;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The help that a player may still have had. */
@Immutable
final class Allowance {
  /** What a game offers by itself: restarts, but no bomb, grant or continuation. */
  static final Allowance USUAL =
      new Allowance(ImmutableMap.of(Action.Type.RESTART, (long) Level.UNLIMITED));

  private final ImmutableMap<Action.Type, Long> left;

  private Allowance(ImmutableMap<Action.Type, Long> left) {
    this.left = left;
  }

  Allowance with(Action.Type type, long amount) {
    checkArgument(amount >= 0, "An allowance must be 0 or more, not %s.", amount);
    Map<Action.Type, Long> changed = new TreeMap<>(left);
    changed.put(type, amount);
    changed.remove(type, 0L);
    return new Allowance(ImmutableMap.copyOf(changed));
  }

  /** What is left after this action. */
  Allowance after(Action action) throws Fouled {
    return switch (action.type) {
      case BOMB, RESTART -> less(action.type, 1);
      case GRANT_TIME, GRANT_HINTS, GRANT_SHUFFLES -> less(action.type, action.amount);
      case CONTINUE -> less(action.type, 1).less(Action.Type.GRANT_TIME, action.amount);
      default -> this;
    };
  }

  private Allowance less(Action.Type type, long amount) throws Fouled {
    long rest = requireNonNull(left.getOrDefault(type, 0L)) - amount;
    Fouled.unless(rest >= 0, Foul.NOT_ALLOWED, "that is more than was allowed");
    return with(type, rest);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Allowance that && left.equals(that.left);
  }

  @Override
  public int hashCode() {
    return left.hashCode();
  }

  @Override
  public String toString() {
    return left.toString();
  }
}
