package dev.lianliankan.bench.jmh;

import com.google.common.math.Quantiles;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** Carries an iteration's counts, and the spread of its searches, from the fork to the harness. */
public final class Tally implements InternalProfiler {
  public static final String CALLS = "calls";
  public static final String UNDECIDED = "undecided";
  public static final String MEDIAN = "median";
  public static final String P99 = "p99";
  public static final String WORST = "worst";

  /** With fewer searches in a fork, its 99th percentile means nothing. */
  public static final int CALLS_FOR_P99 = 100;

  private static volatile long calls;
  private static volatile int undecided;
  private static volatile double[] searchNanos = {};

  static void countCalls(long count) {
    calls = count;
  }

  static void countSearches(double[] nanos, int givenUp) {
    searchNanos = nanos;
    undecided = givenUp;
  }

  @Override
  public String getDescription() {
    return "Calls, and the times of single searches";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    countCalls(0);
    countSearches(new double[0], 0);
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    ScalarResult called = figure(CALLS, (double) calls, "calls");
    if (searchNanos.length == 0) {
      return List.of(called);
    }
    return List.of(
        called,
        figure(UNDECIDED, undecided, "calls"),
        percentile(MEDIAN, 50),
        percentile(P99, 99),
        percentile(WORST, 100));
  }

  private static ScalarResult percentile(String label, int index) {
    return figure(label, Quantiles.percentiles().index(index).compute(searchNanos), "ns");
  }

  private static ScalarResult figure(String label, double value, String unit) {
    return new ScalarResult(label, value, unit, AggregationPolicy.AVG);
  }
}
