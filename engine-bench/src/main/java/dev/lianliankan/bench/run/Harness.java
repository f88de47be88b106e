package dev.lianliankan.bench.run;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.jmh.Undecided;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Has JMH measure one case at a time. */
public final class Harness {
  /** A fixed heap that is touched beforehand keeps page faults out of short iterations. */
  static final ImmutableList<String> JVM_OPTIONS =
      ImmutableList.of("-Xms1g", "-Xmx1g", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch");

  private final Lineup lineup;

  public Harness(Lineup lineup) {
    this.lineup = lineup;
  }

  /**
   * Measures a case in a JVM of its own.
   *
   * @param stretch what the usual length of an iteration is multiplied by
   * @param profilers more of JMH's profilers; with any, JMH's own output is shown
   */
  public Measurement measure(Case subject, double stretch, List<String> profilers)
      throws RunnerException {
    boolean searches = subject.operation().searches();
    ChainedOptionsBuilder options =
        options(subject)
            .forks(1)
            .jvmArgsPrepend(JVM_OPTIONS.toArray(String[]::new))
            .warmupIterations(4)
            .warmupTime(millis((searches ? 700 : 250) * stretch))
            .measurementIterations(8)
            .measurementTime(millis((searches ? 400 : 150) * stretch))
            .verbosity(profilers.isEmpty() ? VerboseMode.SILENT : VerboseMode.NORMAL);
    for (String profiler : profilers) {
      List<String> parts = Splitter.on(':').limit(2).splitToList(profiler);
      options.addProfiler(parts.get(0), Iterables.get(parts, 1, ""));
    }
    return run(subject, options);
  }

  /** Runs a case for a moment in this JVM. The figures mean nothing. */
  public Measurement touch(Case subject) throws RunnerException {
    return run(
        subject,
        options(subject)
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(millis(20))
            .verbosity(VerboseMode.SILENT));
  }

  private ChainedOptionsBuilder options(Case subject) {
    Workload workload = subject.workload();
    return new OptionsBuilder()
        .include("Benchmark\\." + subject.operation().key() + "$")
        .param("implementation", lineup.className(subject))
        .param("size", workload.size().name())
        .param("stage", workload.stage().name())
        .param("variant", workload.variant().name())
        .timeUnit(TimeUnit.NANOSECONDS)
        .addProfiler(GCProfiler.class)
        .addProfiler(Undecided.class)
        .shouldFailOnError(true);
  }

  private static Measurement run(Case subject, ChainedOptionsBuilder options)
      throws RunnerException {
    RunResult result = new Runner(options.build()).runSingle();
    Result<?> time = result.getPrimaryResult();
    Measurement.Tail tail = null;
    if (result.getParams().getMode() == Mode.SampleTime) {
      Statistics calls = time.getStatistics();
      tail =
          new Measurement.Tail(
              calls.getPercentile(50),
              calls.getPercentile(99),
              calls.getMax(),
              Math.round(secondary(result, Undecided.SEARCHES)),
              Math.round(secondary(result, Undecided.GIVEN_UP)));
    }
    // JMH has no error for the one iteration of a smoke run.
    double error = Double.isNaN(time.getScoreError()) ? time.getScore() : time.getScoreError();
    return new Measurement(
        subject, time.getScore(), error, secondary(result, "gc.alloc.rate.norm"), tail);
  }

  private static double secondary(RunResult result, String label) {
    Result<?> figure = result.getSecondaryResults().get(label);
    // The gc profiler leaves its figure out when nothing was allocated.
    return figure == null ? 0 : figure.getScore();
  }

  private static TimeValue millis(double millis) {
    return TimeValue.milliseconds(Math.max(1, Math.round(millis)));
  }
}
