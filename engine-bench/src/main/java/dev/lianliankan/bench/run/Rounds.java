package dev.lianliankan.bench.run;

import com.google.common.collect.Lists;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Measures cases in rounds of one fork each. Cases that are compared run next to each other, and
 * every other round runs backward, so that a machine that drifts favours none of them.
 */
public final class Rounds {
  private final Harness harness;
  private final List<Case> cases;
  private final Map<Case, Double> pilots = new HashMap<>();

  public Rounds(Harness harness, List<Case> cases) {
    this.harness = harness;
    this.cases =
        cases.stream()
            .collect(Collectors.groupingBy(Case::root, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(List::stream)
            .toList();
  }

  /** Returns the cases in the order of a round, counted from 0. */
  public List<Case> order(int round) {
    return round % 2 == 0 ? cases : Lists.reverse(cases);
  }

  /** Finds how long a pass of the case takes. Call it for every case before the first fork. */
  public void prepare(Case subject) throws RunnerException {
    if (!subject.operation().searches() && !subject.operation().isCold()) {
      pilots.put(subject, harness.pilot(subject));
    }
  }

  /** Measures one fork, with as many passes as every implementation gets on those boards. */
  public Fork measure(Case subject, int round) throws RunnerException {
    DoubleSummaryStatistics rivals =
        pilots.entrySet().stream()
            .filter(pilot -> pilot.getKey().root().equals(subject.root()))
            .filter(pilot -> pilot.getKey().workload().equals(subject.workload()))
            .mapToDouble(Map.Entry::getValue)
            .summaryStatistics();
    return harness.fork(subject, round, rivals.getCount() == 0 ? 1 : harness.passes(rivals));
  }
}
