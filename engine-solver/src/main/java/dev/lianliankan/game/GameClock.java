package dev.lianliankan.game;

/**
 * Where a game gets the time. Only the difference between readings counts, and a step backwards
 * counts as no time. It is read under the game's lock by whichever thread calls the game, so it
 * must be quick. In a test, {@code AtomicLong::get} will do.
 */
@FunctionalInterface
public interface GameClock {
  /** Returns milliseconds since any fixed moment. */
  long millis();

  /**
   * Returns the system's steady clock, which setting the date does not move. On Android it stops in
   * deep sleep, and so does a countdown. To count that time, use {@code
   * options.withClock(SystemClock::elapsedRealtime)}.
   */
  static GameClock system() {
    return SystemClock.INSTANCE;
  }
}
