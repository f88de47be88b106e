package dev.lianliankan.bench.run;

import org.jspecify.annotations.Nullable;

/**
 * What one JVM measured of one case.
 *
 * @param nanos the time of one operation
 * @param bytes allocated by one operation
 */
public record Fork(double nanos, double bytes, @Nullable Tail tail) {
  /** The spread of single searches in nanoseconds, and how many of them gave up. */
  public record Tail(double median, double p99, double worst, long calls, long undecided) {}
}
