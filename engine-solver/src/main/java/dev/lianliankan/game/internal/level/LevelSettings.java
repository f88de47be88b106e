package dev.lianliankan.game.internal.level;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.lianliankan.core.Face;
import dev.lianliankan.game.Level;
import dev.lianliankan.game.WhenStuck;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All of a level but its board. Only the fresh copy that {@link #with} hands out is written to.
 * Times are in milliseconds.
 */
public final class LevelSettings implements Cloneable {
  public static final long NO_LIMIT = Long.MAX_VALUE;
  public static final long LONGEST_TIME = Duration.ofDays(365).toMillis();

  public String name = "";
  public long timeLimit = NO_LIMIT;
  public long timePerPair;
  public int hints = Level.UNLIMITED;
  public int shuffles = Level.UNLIMITED;
  public WhenStuck whenStuck = WhenStuck.SHUFFLE;

  /** The tiles to collect; empty if the board is to be cleared. */
  public ImmutableMap<Face, Integer> goal = ImmutableMap.of();

  /** 0 if none was set. */
  public int mistakeLimit;

  public long timePenalty;
  public int pointPenalty;
  public boolean streakPenalty;
  public ImmutableList<Long> stars = ImmutableList.of();
  public ImmutableMap<String, String> data = ImmutableMap.of();

  /** The defaults. */
  public LevelSettings() {}

  /** A caller's time in whole milliseconds. */
  public static long millis(Duration time, long least) {
    checkArgument(
        time.compareTo(Duration.ofMillis(least)) >= 0
            && time.compareTo(Duration.ofMillis(LONGEST_TIME)) <= 0,
        "The time must be from %s ms to 365 days, not %s.",
        least,
        time);
    return time.toMillis();
  }

  public LevelSettings with(Consumer<LevelSettings> change) {
    try {
      LevelSettings copy = (LevelSettings) clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Otherwise a wrong pair is only refused, and leaves no trace. */
  public boolean countsMistakes() {
    return mistakeLimit > 0 || timePenalty > 0 || pointPenalty > 0 || streakPenalty;
  }

  private List<Object> parts() {
    return ImmutableList.of(
        name,
        timeLimit,
        timePerPair,
        hints,
        shuffles,
        whenStuck,
        goal,
        mistakeLimit,
        timePenalty,
        pointPenalty,
        streakPenalty,
        stars,
        data);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LevelSettings that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }
}
