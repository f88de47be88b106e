package dev.lianliankan.bench.report;

import static dev.lianliankan.bench.report.Goal.Bound.AT_LEAST;
import static dev.lianliankan.bench.report.Goal.Bound.BELOW;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.baseline.ArrayCopy;
import dev.lianliankan.bench.baseline.CornerScan;
import dev.lianliankan.bench.baseline.EveryPair;
import dev.lianliankan.bench.baseline.FisherYates;
import dev.lianliankan.bench.baseline.HeadingBfs;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The speed goals of the engine, and their table. */
public final class Goals {
  private Goals() {}

  private static List<Goal> all() {
    Case link = engine(Operation.LINK, Size.ROOMY);
    Case deal = engine(Operation.DEAL, Size.HUGE);
    return List.of(
        faster(link, CornerScan.NAME, 5),
        faster(link, HeadingBfs.NAME, 20),
        new Goal(
            work(link),
            "bytes allocated",
            BELOW,
            1,
            List.of(link),
            found -> Math.floor(found.get(0).bytes())),
        faster(allMoves(Size.ROOMY, Stage.FULL), EveryPair.NAME, 10),
        faster(allMoves(Size.ROOMY, Stage.HALF_PLAYED), EveryPair.NAME, 10),
        faster(allMoves(Size.LARGE, Stage.FULL), EveryPair.NAME, 100),
        faster(allMoves(Size.LARGE, Stage.HALF_PLAYED), EveryPair.NAME, 100),
        new Goal(
            work(deal),
            "time over that of Fisher-Yates",
            BELOW,
            100,
            List.of(deal, rival(deal, FisherYates.NAME)),
            Goals::ratio),
        new Goal(
            work(deal),
            "time per cell over that at 100x100 (1 is linear)",
            BELOW,
            2,
            List.of(deal, engine(Operation.DEAL, Size.LARGE)),
            found -> ratio(found) * Size.LARGE.cells() / Size.HUGE.cells()),
        faster(engine(Operation.PLAY, Size.HUGE), ArrayCopy.NAME, 50),
        hintTail(Operation.HINT),
        hintTail(Operation.KNOWN_HINT),
        secondThread());
  }

  /** Returns the cases that the table needs. */
  public static Set<Case> cases() {
    return all().stream().flatMap(goal -> goal.cases().stream()).collect(Collectors.toSet());
  }

  /** Returns the table; nothing if the run has measured no goal. */
  static String table(Run run) {
    if (all().stream().allMatch(goal -> goal.reached(run).isEmpty())) {
      return "";
    }
    return Markdown.table(
        List.of("work", "figure", "goal", "reached", "met"),
        2,
        Lists.transform(all(), goal -> row(goal, run)));
  }

  private static List<String> row(Goal goal, Run run) {
    Optional<Double> reached = goal.reached(run);
    return List.of(
        goal.work(),
        goal.figure(),
        goal.demand(),
        reached.map(Figures::number).orElse("not measured"),
        reached.map(figure -> goal.isMetBy(figure) ? "yes" : "no").orElse(""));
  }

  private static Goal faster(Case engine, String baseline, double times) {
    return new Goal(
        work(engine),
        "speed over that of " + baseline,
        AT_LEAST,
        times,
        List.of(rival(engine, baseline), engine),
        Goals::ratio);
  }

  private static Goal hintTail(Operation operation) {
    Case hint = engine(operation, Size.CLASSIC);
    return new Goal(
        work(hint),
        "99th percentile over the mean solve of a plain deal",
        BELOW,
        5,
        List.of(hint, engine(Operation.SOLVE, Size.CLASSIC)),
        found -> Objects.requireNonNull(found.get(0).tail()).p99() / found.get(1).mean());
  }

  private static Goal secondThread() {
    Case two = engine(Operation.PARALLEL_SURVEY, Size.CLASSIC);
    return new Goal(
        work(two),
        "speed over that on one",
        AT_LEAST,
        1.8,
        List.of(engine(Operation.SURVEY, Size.CLASSIC), two),
        Goals::ratio);
  }

  private static double ratio(List<Measurement> found) {
    return found.get(0).mean() / found.get(1).mean();
  }

  private static Case engine(Operation operation, Size size) {
    return new Case(operation, operation.usualWorkload(size), Engine.NAME);
  }

  private static Case allMoves(Size size, Stage stage) {
    return new Case(Operation.ALL_MOVES, new Workload(size, stage, Variant.CLASSIC), Engine.NAME);
  }

  static Case rival(Case subject, String name) {
    return new Case(subject.operation(), subject.workload(), name);
  }

  private static String work(Case subject) {
    Workload workload = subject.workload();
    return subject.operation().title()
        + ", "
        + workload.size().label()
        + " "
        + workload.stage().label();
  }
}
