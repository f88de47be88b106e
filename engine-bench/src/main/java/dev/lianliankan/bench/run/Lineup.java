package dev.lianliankan.bench.run;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Contenders;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.baseline.ArrayCopy;
import dev.lianliankan.bench.baseline.Backtracking;
import dev.lianliankan.bench.baseline.CornerScan;
import dev.lianliankan.bench.baseline.EveryPair;
import dev.lianliankan.bench.baseline.FisherYates;
import dev.lianliankan.bench.baseline.HeadingBfs;
import dev.lianliankan.bench.jmh.FastPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The engine, the baselines and the user's implementations, by name. */
public final class Lineup {
  private final Map<String, Contender<?>> byName = new LinkedHashMap<>();

  /** Adds these classes to the built-in ones. */
  public Lineup(List<String> classNames) {
    Stream.<Contender<?>>of(
            new Engine(),
            new CornerScan(),
            new HeadingBfs(),
            new EveryPair(),
            new ArrayCopy(),
            new FisherYates(),
            new Backtracking())
        .forEach(this::add);
    classNames.stream().map(Contenders::create).forEach(this::add);
  }

  private void add(Contender<?> contender) {
    String name = contender.name();
    String type = contender.getClass().getName();
    checkArgument(
        !name.isBlank() && CharMatcher.javaIsoControl().matchesNoneOf(name),
        "The name of %s must not be blank or hold control characters.",
        type);
    checkArgument(!byName.containsKey(name), "The name of %s is taken: %s.", type, name);
    for (Operation operation : contender.largestSizes().keySet()) {
      checkArgument(
          contender instanceof Engine || !operation.isForEngineAlone(),
          "%s lists %s, which is measured for the engine alone.",
          type,
          operation);
    }
    byName.put(name, contender);
  }

  /** Returns what a fork needs to make the implementation: a class name, or a fast path's own. */
  String nameInFork(Case subject) {
    return subject.operation().isOfFastPaths()
        ? subject.implementation()
        : Objects.requireNonNull(byName.get(subject.implementation())).getClass().getName();
  }

  /** Returns every case of the full run, with those that are compared next to each other. */
  public List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    for (Operation operation : Operation.values()) {
      for (Workload workload : Plan.workloads(operation)) {
        byName.forEach(
            (name, contender) -> {
              Size largest = contender.largestSizes().get(operation);
              if (largest != null
                  && workload.size().isAtMost(largest)
                  && (workload.variant().isRulesAlone() || contender instanceof Engine)
                  && contender.supports(workload.variant().rules())) {
                cases.add(new Case(operation, workload, name));
              }
            });
      }
    }
    for (FastPath path : FastPath.all()) {
      cases.add(new Case(path.operation(), path.workload(), path.name()));
      cases.add(new Case(path.operation(), path.workload(), FastPath.WITHOUT + path.name()));
    }
    return cases;
  }
}
