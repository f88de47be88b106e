package dev.lianliankan.bench.report;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tables and plots of one run. */
public final class Report {
  private final Run run;

  public Report(Run run) {
    this.run = run;
  }

  /** Returns the tables as Markdown, with the goals last, where a terminal leaves them in view. */
  public String tables() {
    StringBuilder text = new StringBuilder(setting());
    for (Operation operation : Operation.values()) {
      text.append(section(operation.title(), Tables.of(run, operation)));
    }
    return text.append(section("Goals", Goals.table(run))).toString();
  }

  /** Throws what {@link #write} would throw about the page, so that no run is made in vain. */
  public void check(Path page) throws IOException {
    var unused = Regions.fill(Files.readString(page), regions(plots()));
  }

  /**
   * Rewrites the regions of a page, and the plots in the directory {@code plots} beside it. What
   * the run has not measured is emptied, so that the page never mixes runs.
   */
  public void write(Path page) throws IOException {
    Map<Operation, String> plots = plots();
    String filled = Regions.fill(Files.readString(page), regions(plots));
    for (Operation operation : Operation.values()) {
      Path file = page.resolveSibling(plotFile(operation));
      String plot = plots.get(operation);
      if (plot == null) {
        Files.deleteIfExists(file);
      } else {
        Files.createDirectories(page.resolveSibling("plots"));
        Files.writeString(file, plot);
      }
    }
    Files.writeString(page, filled);
  }

  private Map<Operation, String> plots() {
    Map<Operation, String> plots = new EnumMap<>(Operation.class);
    for (Operation operation : Operation.values()) {
      Plot.of(run, operation).ifPresent(plot -> plots.put(operation, plot));
    }
    return plots;
  }

  private Map<String, String> regions(Map<Operation, String> plots) {
    Map<String, String> regions = new LinkedHashMap<>();
    regions.put("run", setting());
    regions.put("goals", Goals.table(run));
    for (Operation operation : Operation.values()) {
      String image =
          "![" + operation.title() + ": time against board size](" + plotFile(operation) + ")\n\n";
      regions.put(
          operation.key(), (plots.containsKey(operation) ? image : "") + Tables.of(run, operation));
    }
    return regions;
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

  private static String section(String title, String table) {
    return table.isEmpty() ? "" : "\n## " + title + "\n\n" + table;
  }

  private static String plotFile(Operation operation) {
    return "plots/" + operation.key() + ".svg";
  }
}
