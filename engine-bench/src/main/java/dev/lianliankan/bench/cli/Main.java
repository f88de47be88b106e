package dev.lianliankan.bench.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Throwables;
import dev.lianliankan.bench.report.Figures;
import dev.lianliankan.bench.report.Report;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Harness;
import dev.lianliankan.bench.run.Lineup;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the benchmarks and writes the report. */
@Command(
    name = "benchmarks",
    description = "Measures the engine beside textbook baselines, and prints Markdown tables.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  @Parameters(
      paramLabel = "MODE",
      description = {
        "full: every case, in about 10 minutes",
        "quick: the goals and 8 x 18, in about 3 minutes",
        "goals: only what the goals need, in about 90 seconds",
        "smoke: each benchmark for a moment, to see that it works",
        "report: no run; the tables and plots of --results"
      })
  private Task task = Task.QUICK;

  @Option(
      names = "--filter",
      paramLabel = "REGEX",
      description = "Only the cases whose names hold a match, such as 'link 16x30.*engine'.")
  private Pattern filter = Pattern.compile("");

  @Option(names = "--list", description = "Name the cases, and run nothing.")
  private boolean list;

  @Option(names = "--with", paramLabel = "CLASS", description = "Also measure this Contender.")
  private List<String> classNames = new ArrayList<>();

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Rewrite the marked regions of this page, and the plots beside it.")
  private @Nullable Path page;

  @Option(
      names = "--results",
      paramLabel = "FILE",
      description =
          "Where the figures are kept, as JSON. Default: target/bench-MODE.json, with 'part' for the mode of a filtered run.")
  private @Nullable Path results;

  @Option(
      names = "--stretch",
      paramLabel = "FACTOR",
      description = "Make every iteration so many times as long.")
  private double stretch = 1;

  @Option(
      names = "--profiler",
      paramLabel = "NAME",
      description = "Add a JMH profiler, such as stack or jfr, and show JMH's output.")
  private List<String> profilers = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final PrintWriter out;
  private final PrintWriter err;
  private final String command;

  private Main(PrintWriter out, PrintWriter err, String... args) {
    this.out = out;
    this.err = err;
    command = Invocation.of(args);
  }

  public static void main(String[] args) {
    System.exit(
        execute(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args));
  }

  /** Returns 0 for success, 1 if a benchmark failed, and 2 for bad input. */
  static int execute(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main(out, err, args))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(out)
        .setErr(err)
        .execute(args);
  }

  @Override
  public Integer call() {
    try {
      return task == Task.REPORT ? report(Run.load(resultsFile())) : measure();
    } catch (NoSuchFileException e) {
      err.println("There is no file " + e.getFile() + ".");
    } catch (IOException e) {
      err.println("A file could not be read or written: " + e);
    } catch (IllegalArgumentException e) {
      err.println(e.getMessage());
    }
    return 2;
  }

  private int measure() throws IOException {
    checkArgument(stretch > 0 && stretch <= 1000, "--stretch must be above 0, and 1000 at most.");
    Lineup lineup = new Lineup(classNames);
    List<Case> cases =
        task.choose(
            lineup.cases().stream().filter(each -> filter.matcher(each.label()).find()).toList());
    checkArgument(!cases.isEmpty(), "No case matches '%s'. --list names the cases.", filter);
    if (list) {
      cases.forEach(each -> out.println(each.label()));
      return 0;
    }
    Run run = Run.start(command);
    if (page != null) {
      checkArgument(task != Task.SMOKE, "A smoke run has no figures for --page.");
      new Report(run).check(page);
    }
    Harness harness = new Harness(lineup);
    int done = 0;
    for (Case subject : cases) {
      err.printf("[%d/%d] %s: ", ++done, cases.size(), subject.label());
      try {
        if (task == Task.SMOKE) {
          run = run.with(harness.touch(subject));
          err.println("ok");
        } else {
          Measurement measured = harness.measure(subject, stretch, profilers);
          err.println(Figures.mean(measured) + ", " + Figures.bytes(measured.bytes()));
          run = run.with(measured);
          run.save(resultsFile());
        }
      } catch (RunnerException e) {
        err.println("failed");
        showCause(e);
      }
    }
    int failures = cases.size() - run.measurements().size();
    if (task != Task.SMOKE && !run.measurements().isEmpty()) {
      report(run);
    }
    if (failures > 0) {
      err.println(failures + " of " + cases.size() + " cases failed.");
    }
    return failures > 0 ? 1 : 0;
  }

  /** JMH hides what a benchmark threw among the suppressed exceptions of a cause. */
  private void showCause(RunnerException failure) {
    Throwable root = Throwables.getRootCause(failure);
    (root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root).printStackTrace(err);
  }

  private int report(Run run) throws IOException {
    Report report = new Report(run);
    out.println(report.tables());
    if (page != null) {
      report.write(page);
    }
    return 0;
  }

  private Path resultsFile() {
    String mode = (task == Task.REPORT ? Task.FULL : task).name().toLowerCase(Locale.ROOT);
    return Objects.requireNonNullElse(
        results,
        Path.of("target", "bench-" + (filter.pattern().isEmpty() ? mode : "part") + ".json"));
  }
}
