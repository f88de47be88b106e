package dev.lianliankan.bench.cli;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.report.Goals;
import dev.lianliankan.bench.run.Case;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What the command is asked to do, and on which cases. */
enum Task {
  FULL,
  QUICK,
  GOALS,
  SMOKE,
  REPORT;

  List<Case> choose(List<Case> cases) {
    Set<Case> goals = Goals.cases();
    Set<List<Object>> seen = new HashSet<>();
    Predicate<Case> chosen =
        switch (this) {
          case FULL, REPORT -> each -> true;
          case QUICK -> each -> goals.contains(each) || isEveryday(each);
          case GOALS -> goals::contains;
          case SMOKE -> each -> seen.add(List.of(each.operation(), each.implementation()));
        };
    return cases.stream().filter(chosen).toList();
  }

  private static boolean isEveryday(Case subject) {
    Operation operation = subject.operation();
    Workload workload = subject.workload();
    return operation.isUsual(workload)
        && (workload.size() == Size.CLASSIC
            || (workload.size() == Size.ROOMY && operation == Operation.LINK));
  }
}
