package dev.lianliankan.bench.report;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.run.Fork;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The table of some measurements: a row for each, and only the columns that they fill. */
final class Tables {
  /** What to call an operation that is the {@link Operation#unit} of another. */
  private static final Map<Operation, String> UNIT_NAMES =
      Map.of(Operation.PLAYOUT, "a random game", Operation.SURVEY, "one thread");

  private Tables() {}

  private record Column(String title, Function<Measurement, String> cell) {}

  /** Returns the table for the page; nothing if there are no rows. */
  static String brief(Run run, List<Measurement> rows) {
    return table(rows, columns(run, rows));
  }

  /** Returns the table with every figure. */
  static String whole(Run run, List<Measurement> rows) {
    List<Column> columns = columns(run, rows);
    columns.add(new Column("mean of searches", Tables::meanOfSearches));
    columns.add(ofTail("worst", tail -> Figures.time(tail.worst())));
    columns.add(
        new Column(
            "allocated",
            row -> row.subject().operation().isCold() ? "" : Figures.bytes(row.bytes())));
    return table(rows, columns);
  }

  /** Returns the table of how much longer the work takes without each fast path. */
  static String gains(Run run, List<Measurement> rows) {
    return Markdown.table(
        List.of("code", "boards", "ratio of times (95% interval)"),
        2,
        Lists.transform(
            rows,
            row ->
                List.of(
                    row.subject().implementation(),
                    row.subject().workload().label(),
                    ratio(run, row))));
  }

  /** Returns the table of time and memory for each cell, which stay level if growth is linear. */
  static String perCell(List<Measurement> rows) {
    return table(
        rows,
        List.of(
            new Column("time per cell", row -> Figures.time(row.median().mean() / cells(row))),
            new Column(
                "allocated per cell", row -> Figures.number(row.bytes() / cells(row)) + " B")));
  }

  private static int cells(Measurement row) {
    return row.subject().workload().size().cells();
  }

  private static List<Column> columns(Run run, List<Measurement> rows) {
    boolean deals =
        rows.stream().anyMatch(row -> row.subject().operation() == Operation.TARGET_DEAL);
    return new ArrayList<>(
        List.of(
            new Column("forks", row -> String.valueOf(row.forks().size())),
            new Column(
                "time", row -> (row.isMedianCapped() ? "over " : "") + Figures.time(row.median())),
            new Column("99th percentile", Tables::p99),
            ofTail(
                deals ? "on target" : "decided",
                tail -> (tail.calls() - tail.undecided()) + " of " + tail.calls()),
            new Column("ratio of times (95% interval)", row -> ratio(run, row))));
  }

  private static String table(List<Measurement> rows, List<Column> figures) {
    if (rows.isEmpty()) {
      return "";
    }
    List<Column> columns = new ArrayList<>();
    if (rows.stream().map(row -> row.subject().operation()).distinct().count() > 1) {
      columns.add(new Column("operation", row -> row.subject().operation().title()));
    }
    columns.add(new Column("boards", row -> row.subject().workload().label()));
    if (!rows.stream().allMatch(row -> row.subject().isEngine())) {
      columns.add(new Column("code", row -> row.subject().implementation()));
    }
    int words = columns.size();
    figures.stream()
        .filter(column -> !rows.stream().map(column.cell()).allMatch(String::isEmpty))
        .forEach(columns::add);
    return Markdown.table(
        Lists.transform(columns, Column::title),
        words,
        Lists.transform(rows, row -> Lists.transform(columns, column -> column.cell().apply(row))));
  }

  private static Column ofTail(String title, Function<Fork.Tail, String> cell) {
    return new Column(title, row -> row.tail().map(cell).orElse(""));
  }

  private static String p99(Measurement row) {
    return row.tail()
        .filter(tail -> row.showsTail())
        .map(
            tail ->
                (row.isCapped() && 100 * tail.undecided() > tail.calls() ? "over " : "")
                    + Figures.time(tail.p99()))
        .orElse("");
  }

  private static String meanOfSearches(Measurement row) {
    return row.tail().isEmpty() ? "" : (row.isCapped() ? "over " : "") + Figures.time(row.time());
  }

  private static String ratio(Run run, Measurement row) {
    return run.referenceOf(row).map(reference -> ratio(row, reference)).orElse("");
  }

  private static String ratio(Measurement row, Measurement reference) {
    if (reference.isMedianCapped()) {
      return "";
    }
    Operation operation = row.subject().operation();
    String rival =
        row.subject().isEngine() ? "classic" : operation.isOfFastPaths() ? "with it" : Engine.NAME;
    String unit = operation.unit() == operation ? rival : UNIT_NAMES.get(operation.unit());
    return (row.isMedianCapped() ? "over " : "")
        + Figures.ratio(row.over(reference))
        + " × "
        + unit;
  }
}
