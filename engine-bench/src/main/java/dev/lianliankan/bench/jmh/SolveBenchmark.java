package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Workload;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/** Deciding plain random deals. Calls are timed one by one, to show the tail. */
public class SolveBenchmark extends Fixture {
  private Cycle<Object> boards;
  private Duration limit;

  @Override
  @Initializer
  void prepare(Workload workload) {
    boards = load(Boards.plain(workload));
    limit = workload.searchLimit();
  }

  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  public void solve() {
    Undecided.count(contender.solve(boards.next(), limit) == Verdict.UNKNOWN);
  }
}
