package dev.lianliankan.bench.cli;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.lianliankan.bench.report.Figures;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Fork;
import dev.lianliankan.bench.run.Harness;
import dev.lianliankan.bench.run.Rounds;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** One run, as the terminal sees it. A case that fails is shown once, and then left out. */
final class Session {
  private static final int MOST_FORKS = 16;

  private interface Step {
    String on(Case subject) throws RunnerException, IOException;
  }

  private final PrintWriter err;
  private final Harness harness;
  private final Rounds rounds;
  private final Path results;
  private final Set<Case> failed = new HashSet<>();
  private final Stopwatch watch = Stopwatch.createStarted();
  private Run run;
  private int round;

  Session(PrintWriter err, Harness harness, List<Case> cases, Run run, Path results) {
    this.err = err;
    this.harness = harness;
    this.rounds = new Rounds(harness, cases);
    this.run = run;
    this.results = results;
  }

  Run run() {
    return run;
  }

  int failures() {
    return failed.size();
  }

  /** Runs every case once in this JVM, without figures. */
  void smoke() throws IOException {
    each(
        "smoke",
        subject -> true,
        subject -> {
          var unused = harness.pilot(subject);
          return "ok";
        });
  }

  /** Measures so many forks of every case, and saves the results after each. */
  void measure(int forks) throws IOException {
    each(
        "pilot",
        subject -> true,
        subject -> {
          rounds.prepare(subject);
          return "ok";
        });
    while (round < forks) {
      nextRound(subject -> true);
    }
  }

  /** Adds rounds of the cases whose intervals are too wide, and of those compared with them. */
  void refine() throws IOException {
    while (round < MOST_FORKS && !run.imprecise().isEmpty()) {
      Set<Case> roots = run.imprecise().stream().map(Case::root).collect(Collectors.toSet());
      nextRound(each -> roots.contains(each.root()));
    }
    run.imprecise().forEach(each -> err.println("The interval is still over 25%: " + each.label()));
  }

  private void nextRound(Predicate<Case> chosen) throws IOException {
    each(
        "round " + (round + 1),
        chosen,
        subject -> {
          Fork fork = rounds.measure(subject, round);
          run = run.with(subject, fork);
          run.save(results);
          return Figures.time(fork.nanos());
        });
    round++;
  }

  private void each(String title, Predicate<Case> chosen, Step step) throws IOException {
    List<Case> cases =
        rounds.order(round).stream().filter(chosen).filter(each -> !failed.contains(each)).toList();
    int done = 0;
    for (Case subject : cases) {
      err.printf(
          "[%d s, %s, %d/%d] %s: ",
          watch.elapsed().toSeconds(), title, ++done, cases.size(), subject.label());
      try {
        err.println(step.on(subject));
      } catch (RunnerException e) {
        failed.add(subject);
        err.println("failed");
        // JMH hides what a benchmark threw among the suppressed exceptions of a cause.
        Throwable root = Throwables.getRootCause(e);
        (root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root).printStackTrace(err);
      }
    }
  }
}
