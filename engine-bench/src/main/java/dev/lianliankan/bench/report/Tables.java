package dev.lianliankan.bench.report;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The table of one operation: a row for each workload and implementation. */
final class Tables {
  private Tables() {}

  private record Column(String title, Function<Measurement, String> cell) {}

  /** Returns the table; nothing if the run has not measured the operation. */
  static String of(Run run, Operation operation) {
    List<Measurement> rows = run.of(operation);
    if (rows.isEmpty()) {
      return "";
    }
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("boards", row -> row.subject().workload().label()));
    columns.add(new Column("implementation", row -> row.subject().implementation()));
    columns.add(new Column("mean", Figures::mean));
    if (rows.stream().anyMatch(row -> !row.subject().implementation().equals(Engine.NAME))) {
      columns.add(new Column("÷ engine", row -> overEngine(run, row)));
    }
    if (operation == Operation.DEAL
        || operation == Operation.PLAIN_DEAL
        || operation == Operation.SHUFFLE) {
      columns.add(
          new Column(
              "per cell",
              row -> Figures.time(row.mean() / row.subject().workload().size().cells())));
    }
    if (rows.get(0).tail() != null) {
      columns.add(ofTail("median", tail -> Figures.time(tail.median())));
      columns.add(ofTail("99th percentile", tail -> Figures.time(tail.p99())));
      columns.add(ofTail("worst", tail -> Figures.time(tail.worst())));
      columns.add(ofTail("undecided", tail -> tail.undecided() + " of " + tail.calls()));
    }
    columns.add(new Column("allocated", row -> Figures.bytes(row.bytes())));
    return Markdown.table(
        Lists.transform(columns, Column::title),
        2,
        Lists.transform(rows, row -> Lists.transform(columns, column -> column.cell().apply(row))));
  }

  private static Column ofTail(String title, Function<Measurement.Tail, String> cell) {
    return new Column(title, row -> Optional.ofNullable(row.tail()).map(cell).orElse(""));
  }

  private static String overEngine(Run run, Measurement row) {
    return run.find(Goals.rival(row.subject(), Engine.NAME))
        .filter(engine -> !engine.equals(row))
        .map(engine -> Figures.number(row.mean() / engine.mean()))
        .orElse("");
  }
}
