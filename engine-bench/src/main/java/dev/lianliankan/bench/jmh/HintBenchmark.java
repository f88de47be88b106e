package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;

/** A safe hint at every position of whole games. Calls are timed one by one, to show the tail. */
public class HintBenchmark extends Fixture {
  /** A position. The first of a game comes with the deal's solution. */
  private record Turn(Object loaded, Board board, @Nullable Solution dealt) {}

  private Cycle<Turn> turns;
  private Duration limit;
  private Solver solver;
  private Solution known;

  @Override
  @Initializer
  void prepare(Workload workload) {
    List<Boards.Game> games = Boards.games(workload);
    List<Turn> all = new ArrayList<>();
    for (Boards.Game game : games) {
      Solution dealt = game.deal().solution();
      for (Board board : game.positions()) {
        all.add(new Turn(contender.load(board), board, dealt));
        dealt = null;
      }
    }
    turns = new Cycle<>(all);
    limit = workload.searchLimit();
    solver = Engine.solverOf(limit);
    known = games.get(0).deal().solution();
  }

  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  public void hint() {
    Undecided.count(contender.hint(turns.next().loaded(), limit) == Safety.UNKNOWN);
  }

  /** Passes on the latest solution, as a game does. */
  @Benchmark
  @BenchmarkMode(Mode.SampleTime)
  public Hint knownHint() {
    Turn turn = turns.next();
    Solution latest = Objects.requireNonNullElse(turn.dealt(), known);
    Hint hint = solver.hint(turn.board(), latest);
    known = hint.solution().orElse(latest);
    Undecided.count(hint.safety() == Safety.UNKNOWN);
    return hint;
  }
}
