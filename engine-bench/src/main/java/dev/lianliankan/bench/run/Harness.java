package dev.lianliankan.bench.run;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.jmh.PassBenchmark;
import dev.lianliankan.bench.jmh.Tally;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH measure one fork at a time. */
public final class Harness {
  /** A fixed heap that is touched beforehand keeps page faults out of short iterations. */
  static final ImmutableList<String> JVM_OPTIONS =
      ImmutableList.of("-Xms512m", "-Xmx512m", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch");

  private static final int MOST_ITERATIONS = 5;

  private final Lineup lineup;
  private final double stretch;
  private final List<String> profilers;

  /**
   * Returns a harness for these contenders.
   *
   * @param stretch what the usual warm-up and the usual work of a fork are multiplied by
   * @param profilers more of JMH's profilers; with any, JMH's own output is shown
   */
  public Harness(Lineup lineup, double stretch, List<String> profilers) {
    this.lineup = lineup;
    this.stretch = stretch;
    this.profilers = List.copyOf(profilers);
  }

  /** Measures so many passes of a case in a JVM of its own. */
  Fork fork(Case subject, int round, int passes) throws RunnerException {
    if (subject.operation().isCold()) {
      return new Fork(ColdStart.measure(subject.operation()), 0, null);
    }
    int iterations = Math.min(MOST_ITERATIONS, passes);
    ChainedOptionsBuilder options =
        options(subject, subject.operation().warmUp().toMillis())
            .forks(1)
            .jvmArgsPrepend(JVM_OPTIONS.toArray(String[]::new))
            .param("round", String.valueOf(round))
            .param("passes", String.valueOf(passes / iterations))
            .measurementIterations(iterations)
            .addProfiler(GCProfiler.class)
            .verbosity(profilers.isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL);
    for (String profiler : profilers) {
      List<String> parts = Splitter.on(':').limit(2).splitToList(profiler);
      options.addProfiler(parts.get(0), Iterables.get(parts, 1, ""));
    }
    return forkOf(new Runner(options.build()).runSingle());
  }

  /** Runs one pass of a case in this JVM, and returns its nanoseconds: a rough figure. */
  public double pilot(Case subject) throws RunnerException {
    if (subject.operation().isCold()) {
      return ColdStart.measure(subject.operation());
    }
    return new Runner(options(subject, 100).forks(0).build())
        .runSingle()
        .getPrimaryResult()
        .getScore();
  }

  /** Returns how many passes to time, for implementations whose pilots took so long. */
  int passes(DoubleSummaryStatistics pilots) {
    // The slowest gets 0.3 s, or up to 1 s if the fastest would have less than 20 ms.
    double passes =
        Math.max(3e8 / pilots.getMax(), Math.min(1e9 / pilots.getMax(), 2e7 / pilots.getMin()));
    return (int) Math.max(1, passes * stretch);
  }

  private ChainedOptionsBuilder options(Case subject, long warmUpMillis) {
    Workload workload = subject.workload();
    return new OptionsBuilder()
        .include(PassBenchmark.class.getName())
        .param("operation", subject.operation().name())
        .param("implementation", lineup.nameInFork(subject))
        .param("size", workload.size().name())
        .param("stage", workload.stage().name())
        .param("variant", workload.variant().name())
        .param("stretch", String.valueOf(stretch))
        .param("warmUpMillis", String.valueOf(Math.round(warmUpMillis * stretch)))
        .warmupIterations(1)
        .measurementIterations(1)
        .timeUnit(TimeUnit.NANOSECONDS)
        .addProfiler(Tally.class)
        .verbosity(VerboseMode.SILENT)
        .shouldFailOnError(true);
  }

  private static Fork forkOf(RunResult result) {
    double calls = figure(result, Tally.CALLS);
    Fork.Tail tail =
        figure(result, Tally.WORST) == 0
            ? null
            : new Fork.Tail(
                figure(result, Tally.MEDIAN),
                figure(result, Tally.P99),
                figure(result, Tally.WORST),
                Math.round(calls),
                Math.round(figure(result, Tally.UNDECIDED)));
    return new Fork(
        result.getPrimaryResult().getStatistics().getPercentile(50) / calls,
        figure(result, "gc.alloc.rate.norm") / calls,
        tail);
  }

  /** A profiler leaves out a figure that it does not have. */
  private static double figure(RunResult result, String label) {
    Result<?> figure = result.getSecondaryResults().get(label);
    return figure == null ? 0 : figure.getScore();
  }
}
