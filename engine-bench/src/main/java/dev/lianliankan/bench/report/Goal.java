package dev.lianliankan.bench.report;

import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A bound on a figure that is worked out from measurements of one run. */
record Goal(
    String work,
    String figure,
    Bound bound,
    double limit,
    List<Case> cases,
    ToDoubleFunction<List<Measurement>> formula) {
  enum Bound {
    AT_LEAST,
    BELOW
  }

  /** Returns the figure, if the run has all that it needs. */
  Optional<Double> reached(Run run) {
    List<Measurement> found = cases.stream().flatMap(each -> run.find(each).stream()).toList();
    return found.size() == cases.size()
        ? Optional.of(formula.applyAsDouble(found))
        : Optional.empty();
  }

  boolean isMetBy(double reached) {
    return bound == Bound.AT_LEAST ? reached >= limit : reached < limit;
  }

  String demand() {
    return (bound == Bound.AT_LEAST ? "at least " : "below ") + Figures.number(limit);
  }
}
