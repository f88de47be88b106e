package dev.lianliankan.bench.report;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The tables and plots of one run. */
public final class Report {
  private final Run run;

  public Report(Run run) {
    this.run = run;
  }

  /** Returns every figure as Markdown, for a terminal. */
  public String tables() {
    return everything(operation -> "");
  }

  /** Writes every figure and plot: {@code report.md} and {@code plots} in the directory. */
  public Path writeAll(Path directory) throws IOException {
    Path file = directory.resolve("report.md");
    writePlots(file, Set.of(Operation.values()));
    return Files.writeString(file, everything(this::image));
  }

  /** Throws what {@link #write} would throw about the page, so that no run is made in vain. */
  public void check(Path page) throws IOException {
    var unused = Regions.fill(Files.readString(page), name -> region(name, new HashSet<>()));
  }

  /**
   * Rewrites the regions of a page, and the plots in the directory {@code plots} beside it. What
   * the run has not measured is emptied, so that the page never mixes runs.
   */
  public void write(Path page) throws IOException {
    Set<Operation> plotted = EnumSet.noneOf(Operation.class);
    String filled = Regions.fill(Files.readString(page), name -> region(name, plotted));
    writePlots(page, plotted);
    Files.writeString(page, filled);
  }

  /**
   * Returns the content of a region. One operation has its plot, and a table of what the plot does
   * not show: the end of each line, searches, for their tails, and other workloads. Several, as in
   * {@code link,path}, share one table.
   */
  private String region(String name, Set<Operation> plotted) {
    if (name.equals("run")) {
      return setting();
    }
    if (name.equals("growth")) {
      return Tables.perCell(growth());
    }
    List<Operation> operations = Splitter.on(',').splitToStream(name).map(Report::named).toList();
    List<Measurement> rows =
        operations.stream().flatMap(operation -> run.of(operation).stream()).toList();
    Operation first = operations.get(0);
    if (first.isOfFastPaths()) {
      return Tables.gains(
          run, rows.stream().filter(row -> run.referenceOf(row).isPresent()).toList());
    }
    List<Measurement> points = Plot.points(run, first);
    if (operations.size() > 1 || points.isEmpty()) {
      return Tables.brief(run, rows);
    }
    plotted.add(first);
    return image(first) + Tables.brief(run, besidePlot(rows, points));
  }

  /** Returns the work that was measured on the largest boards, with the same on smaller ones. */
  private List<Measurement> growth() {
    List<Measurement> rows = new ArrayList<>();
    for (Measurement end : run.measurements()) {
      Case last = end.subject();
      if (last.isEngine() && last.workload().size() == Size.LARGEST) {
        for (Size size : List.of(Size.LARGE, Size.HUGE, Size.LARGEST)) {
          Workload workload =
              new Workload(size, last.workload().stage(), last.workload().variant());
          run.find(new Case(last.operation(), workload, Engine.NAME)).ifPresent(rows::add);
        }
      }
    }
    return rows;
  }

  /** Returns the rows that a plot cannot stand for, each with those that it is compared to. */
  private static List<Measurement> besidePlot(List<Measurement> rows, List<Measurement> points) {
    Map<String, Measurement> lineEnds = new HashMap<>();
    points.forEach(point -> lineEnds.put(point.subject().implementation(), point));
    Set<Case> roots =
        rows.stream()
            .filter(
                row ->
                    !points.contains(row) || lineEnds.containsValue(row) || row.tail().isPresent())
            .map(row -> row.subject().root())
            .collect(Collectors.toSet());
    return rows.stream().filter(row -> roots.contains(row.subject().root())).toList();
  }

  private static Operation named(String key) {
    List<Operation> all = List.of(Operation.values());
    List<String> keys = Lists.transform(all, Operation::key);
    checkArgument(
        keys.contains(key),
        "The page has a region '%s', but there are only run, growth and %s.",
        key,
        keys);
    return all.get(keys.indexOf(key));
  }

  private String everything(Function<Operation, String> picture) {
    StringBuilder text = new StringBuilder(setting());
    for (Operation operation : Operation.values()) {
      if (!run.of(operation).isEmpty()) {
        text.append("\n## " + operation.title() + "\n\n" + picture.apply(operation));
        text.append(Tables.whole(run, run.of(operation)));
      }
    }
    return text.toString();
  }

  private void writePlots(Path page, Set<Operation> operations) throws IOException {
    Files.createDirectories(page.resolveSibling("plots"));
    for (Operation operation : Operation.values()) {
      Path file = page.resolveSibling(plotFile(operation));
      List<Measurement> points = Plot.points(run, operation);
      if (operations.contains(operation) && !points.isEmpty()) {
        Files.writeString(file, Plot.of(points));
      } else {
        Files.deleteIfExists(file);
      }
    }
  }

  private String image(Operation operation) {
    return Plot.points(run, operation).isEmpty()
        ? ""
        : "![" + operation.title() + ": time against board size](" + plotFile(operation) + ")\n\n";
  }

  private String setting() {
    return Markdown.table(
        List.of("run of", run.date()),
        2,
        List.of(
            List.of("command", run.command()),
            List.of("JDK", run.jdk()),
            List.of("hardware", run.hardware())));
  }

  private static String plotFile(Operation operation) {
    return "plots/" + operation.key() + ".svg";
  }
}
