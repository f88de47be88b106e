package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Contenders;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Times a fixed number of passes, so that every implementation meets the same boards equally often.
 * An iteration of warm-up goes by the clock instead.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class PassBenchmark {
  @Param("LINK")
  public Operation operation = Operation.LINK;

  @Param("dev.lianliankan.bench.Engine")
  public String implementation = "";

  @Param("CLASSIC")
  public Size size = Size.CLASSIC;

  @Param("FULL")
  public Stage stage = Stage.FULL;

  @Param("CLASSIC")
  public Variant variant = Variant.CLASSIC;

  /** Which fork of the case this is, from 0. Searches get other boards in each. */
  @Param("0")
  public int round;

  /** What the number of searches is multiplied by. */
  @Param("1")
  public double stretch;

  @Param("1")
  public int passes;

  @Param("1000")
  public long warmUpMillis;

  private Pass pass;

  @Setup
  public void setUp() {
    Workload workload = new Workload(size, stage, variant);
    // A fast path is named in place of a contender.
    Contender<Object> contender =
        Contenders.create(operation.isOfFastPaths() ? Engine.class.getName() : implementation);
    if (operation.searches()) {
      Searches searches = new Searches(contender, workload, round, stretch);
      pass =
          operation.isOfFastPaths()
              ? searches.of(FastPath.named(implementation))
              : searches.of(operation);
    } else {
      Passes passes = new Passes(contender, workload);
      pass =
          operation.isOfFastPaths()
              ? passes.of(FastPath.named(implementation))
              : passes.of(operation);
    }
    // Compacts the inputs, so that where set-up left them does not matter.
    System.gc();
  }

  @Benchmark
  public void run(IterationParams iteration, Blackhole sink) {
    if (iteration.getType() == IterationType.WARMUP) {
      long start = System.nanoTime();
      do {
        pass.warmUp(sink);
      } while (System.nanoTime() - start < TimeUnit.MILLISECONDS.toNanos(warmUpMillis));
      return;
    }
    for (int i = 0; i < passes; i++) {
      pass.run(sink);
    }
    Tally.countCalls((long) passes * pass.calls());
  }
}
