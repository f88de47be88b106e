package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.path.Moves;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What is done with a whole board, short of solving it. */
public class BoardBenchmark extends Fixture {
  private static final int GAMES = 4;

  private Cycle<Object> boards;
  private long seed;

  @Override
  @Initializer
  void prepare(Workload workload) {
    List<Board> played = Boards.played(workload);
    boards = load(played);
    Size largest = contender.largestSizes().get(Operation.ALL_MOVES);
    if (largest != null && size.isAtMost(largest)) {
      Board board = played.get(0);
      requireAgreement(
          contender.allMoves(contender.load(board)).size(),
          Moves.all(board).size(),
          "the number of moves");
    }
  }

  @Benchmark
  public Object firstMove() {
    return contender.firstMove(boards.next()).orElseThrow();
  }

  @Benchmark
  public Object allMoves() {
    return contender.allMoves(boards.next());
  }

  @Benchmark
  public Object shuffle() {
    return contender.shuffle(boards.next(), seed++);
  }

  @Benchmark
  @OperationsPerInvocation(GAMES)
  public long playout() {
    return contender.playouts(boards.next(), GAMES, seed++);
  }
}
