package dev.lianliankan.bench.run;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.jmh.Tally;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forks of one case, one from each round. */
public record Measurement(Case subject, List<Fork> forks) {
  public Estimate time() {
    return Estimate.of(forks.stream().mapToDouble(Fork::nanos));
  }

  public double bytes() {
    return forks.stream().mapToDouble(Fork::bytes).average().orElseThrow();
  }

  /** Returns the tails of all forks as one, if the searches were timed singly. */
  public Optional<Fork.Tail> tail() {
    if (tails().findAny().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Fork.Tail(
            median().mean(),
            Estimate.of(tails().mapToDouble(Fork.Tail::p99)).mean(),
            tails().mapToDouble(Fork.Tail::worst).max().orElseThrow(),
            tails().mapToLong(Fork.Tail::calls).sum(),
            tails().mapToLong(Fork.Tail::undecided).sum()));
  }

  /** Returns the time of the median search, if the searches were timed singly; else the mean. */
  public Estimate median() {
    return Estimate.of(forks.stream().mapToDouble(Measurement::median));
  }

  /** Returns whether the time limit stopped a search, so that the mean is only a lower bound. */
  public boolean isCapped() {
    return subject.operation() != Operation.TARGET_DEAL
        && tails().anyMatch(tail -> tail.undecided() > 0);
  }

  /** Returns whether the limit stopped half of a fork's searches, and so set its median too. */
  public boolean isMedianCapped() {
    return isCapped() && tails().anyMatch(tail -> 2 * tail.undecided() >= tail.calls());
  }

  /** Returns this time over the other's, round by round; for searches, of their medians. */
  public Estimate over(Measurement other) {
    return Estimate.of(
        IntStream.range(0, Math.min(forks.size(), other.forks.size()))
            .mapToDouble(i -> median(forks.get(i)) / median(other.forks.get(i))));
  }

  /** Returns whether each fork had enough searches for a 99th percentile. */
  public boolean showsTail() {
    return tails().allMatch(tail -> tail.calls() >= Tally.CALLS_FOR_P99);
  }

  private Stream<Fork.Tail> tails() {
    return forks.stream().flatMap(fork -> Stream.ofNullable(fork.tail()));
  }

  private static double median(Fork fork) {
    return fork.tail() == null ? fork.nanos() : fork.tail().median();
  }
}
