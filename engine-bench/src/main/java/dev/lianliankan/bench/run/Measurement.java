package dev.lianliankan.bench.run;

import org.jspecify.annotations.Nullable;

/**
 * JMH's result for one case. Times are in nanoseconds.
 *
 * @param error half the width of the mean's 99.9% confidence interval
 * @param bytes allocated by one operation
 */
public record Measurement(
    Case subject, double mean, double error, double bytes, @Nullable Tail tail) {
  /** The spread of single searches, and how many of them gave up. */
  public record Tail(double median, double p99, double worst, long calls, long undecided) {}
}
