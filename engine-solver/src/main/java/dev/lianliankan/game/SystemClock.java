package dev.lianliankan.game;

import java.util.concurrent.TimeUnit;

/** The clock of {@link GameClock#system}. */
enum SystemClock implements GameClock {
  INSTANCE;

  @Override
  public long millis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  @Override
  public String toString() {
    return "system clock";
  }
}
