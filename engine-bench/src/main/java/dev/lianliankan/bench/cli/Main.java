package dev.lianliankan.bench.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.lianliankan.bench.report.Report;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Harness;
import dev.lianliankan.bench.run.Lineup;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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
  private static final double SMOKE_STRETCH = 0.05;

  @Parameters(
      paramLabel = "MODE",
      description = {
        "page: what docs/performance.md shows, in about half an hour",
        "full: every case, in about an hour",
        "quick: the headline comparisons and 8 x 18, in about 5 minutes",
        "goals: only the headline comparisons, in about 2 minutes",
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
          "Where the figures are kept, as JSON. Default: target/bench-MODE.json, with 'part' for the mode of a filtered run, except one for the page.")
  private @Nullable Path results;

  @Option(
      names = "--stretch",
      paramLabel = "FACTOR",
      description = "Make the warm-up and the work of every fork so many times as long.")
  private double stretch = 1;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description =
          "How many JVMs measure each case. Default: 3, the fewest that give an interval.")
  private int forks = 3;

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
    checkArgument(forks >= 1 && forks <= 1000, "--forks must be from 1 to 1000.");
    Lineup lineup = new Lineup(classNames);
    List<Case> cases = task.choose(lineup.cases(), filter);
    checkArgument(!cases.isEmpty(), "No case matches '%s'. --list names the cases.", filter);
    if (list) {
      cases.forEach(each -> out.println(each.label()));
      return 0;
    }
    Run run =
        task == Task.PAGE && !filter.pattern().isEmpty()
            ? Run.load(resultsFile()).reopened(command, cases)
            : Run.start(command);
    if (page != null) {
      checkArgument(task != Task.SMOKE, "A smoke run has no figures for --page.");
      new Report(run).check(page);
      checkArgument(
          !Files.exists(resultsFile()) || !Files.isSameFile(resultsFile(), page),
          "--results would overwrite the page. Name another file.");
    }
    Harness harness = new Harness(lineup, task == Task.SMOKE ? SMOKE_STRETCH : stretch, profilers);
    Session session = new Session(err, harness, cases, run, resultsFile());
    if (task == Task.SMOKE) {
      session.smoke();
    } else {
      session.measure(forks);
    }
    if (task == Task.PAGE) {
      session.refine();
    }
    if (!session.run().measurements().isEmpty()) {
      report(session.run());
    }
    if (session.failures() > 0) {
      err.println(session.failures() + " of " + cases.size() + " cases failed.");
    }
    return session.failures() > 0 ? 1 : 0;
  }

  private int report(Run run) throws IOException {
    Report report = new Report(run);
    out.println(report.tables());
    err.println(
        "These tables and their plots are in "
            + report.writeAll(Path.of("target", "bench-report"))
            + ".");
    if (page != null) {
      report.write(page);
    }
    return 0;
  }

  private Path resultsFile() {
    String mode = (task == Task.REPORT ? Task.FULL : task).name().toLowerCase(Locale.ROOT);
    boolean part = !filter.pattern().isEmpty() && task != Task.PAGE;
    return Objects.requireNonNullElse(
        results, Path.of("target", "bench-" + (part ? "part" : mode) + ".json"));
  }
}
