package dev.lianliankan.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Contenders;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import java.util.List;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What every benchmark is told: whose code to run, and on which boards. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
public abstract class Fixture {
  @Param("dev.lianliankan.bench.Engine")
  public String implementation = "";

  @Param("CLASSIC")
  public Size size = Size.CLASSIC;

  @Param("FULL")
  public Stage stage = Stage.FULL;

  @Param("CLASSIC")
  public Variant variant = Variant.CLASSIC;

  Contender<Object> contender;

  @Setup
  public final void setUp() {
    contender = Contenders.create(implementation);
    prepare(new Workload(size, stage, variant));
    // Compacts the inputs, so that where set-up left them does not matter.
    System.gc();
  }

  abstract void prepare(Workload workload);

  final Cycle<Object> load(List<Board> boards) {
    return new Cycle<>(Lists.transform(boards, contender::load));
  }

  /** Refuses to time wrong answers. */
  final void requireAgreement(Object answer, Object expected, String question) {
    checkState(
        answer.equals(expected),
        "%s answers %s and the engine %s, for %s.",
        contender.name(),
        answer,
        expected,
        question);
  }
}
