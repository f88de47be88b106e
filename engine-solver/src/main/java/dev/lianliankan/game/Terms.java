package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All of a level but its board. Times are in milliseconds. */
@Immutable
final class Terms {
  static final long NO_LIMIT = Long.MAX_VALUE;
  static final Duration LONGEST = Duration.ofDays(365);
  static final Terms FREE =
      new Terms(NO_LIMIT, 0, Level.UNLIMITED, Level.UNLIMITED, WhenStuck.SHUFFLE);

  final long limit;
  final long perPair;
  final int hints;
  final int shuffles;
  final WhenStuck whenStuck;

  private Terms(long limit, long perPair, int hints, int shuffles, WhenStuck whenStuck) {
    checkArgument(hints >= 0, "The hints must be 0 or more, not %s.", hints);
    checkArgument(shuffles >= 0, "The shuffles must be 0 or more, not %s.", shuffles);
    this.limit = limit;
    this.perPair = perPair;
    this.hints = hints;
    this.shuffles = shuffles;
    this.whenStuck = checkNotNull(whenStuck);
  }

  /** A caller's time in whole milliseconds. */
  static long millis(Duration time, long least) {
    checkArgument(
        time.compareTo(Duration.ofMillis(least)) >= 0 && time.compareTo(LONGEST) <= 0,
        "The time must be from %s ms to 365 days, not %s.",
        least,
        time);
    return time.toMillis();
  }

  Terms withLimit(long limit) {
    return new Terms(limit, perPair, hints, shuffles, whenStuck);
  }

  Terms withPerPair(long perPair) {
    return new Terms(limit, perPair, hints, shuffles, whenStuck);
  }

  Terms withHints(int hints) {
    return new Terms(limit, perPair, hints, shuffles, whenStuck);
  }

  Terms withShuffles(int shuffles) {
    return new Terms(limit, perPair, hints, shuffles, whenStuck);
  }

  Terms withWhenStuck(WhenStuck whenStuck) {
    return new Terms(limit, perPair, hints, shuffles, whenStuck);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Terms that
        && limit == that.limit
        && perPair == that.perPair
        && hints == that.hints
        && shuffles == that.shuffles
        && whenStuck == that.whenStuck;
  }

  @Override
  public int hashCode() {
    return Objects.hash(limit, perPair, hints, shuffles, whenStuck);
  }
}
