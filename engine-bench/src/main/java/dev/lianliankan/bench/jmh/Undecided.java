package dev.lianliankan.bench.jmh;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Counts the searches that gave up, without which a time under a limit means little. It is a
 * profiler because JMH's own counters do not work where calls are sampled.
 */
public final class Undecided implements InternalProfiler {
  public static final String SEARCHES = "searches";
  public static final String GIVEN_UP = "searches.undecided";

  private static final LongAdder searches = new LongAdder();
  private static final LongAdder givenUp = new LongAdder();

  static void count(boolean undecided) {
    searches.increment();
    if (undecided) {
      givenUp.increment();
    }
  }

  @Override
  public String getDescription() {
    return "Searches that ran out of time";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    searches.reset();
    givenUp.reset();
  }

  @Override
  public List<ScalarResult> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    return List.of(
        new ScalarResult(SEARCHES, searches.doubleValue(), "calls", AggregationPolicy.SUM),
        new ScalarResult(GIVEN_UP, givenUp.doubleValue(), "calls", AggregationPolicy.SUM));
  }
}
