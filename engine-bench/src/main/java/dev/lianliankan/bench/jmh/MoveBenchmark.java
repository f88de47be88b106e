package dev.lianliankan.bench.jmh;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** What is done with a legal move. */
public class MoveBenchmark extends PairFixture {
  @Override
  List<Move> pairs(Board board, Object loaded, int count, SplittableRandom random) {
    return Pairs.legal(board, count, random);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void path(Blackhole sink) {
    Batch batch = batches.next();
    for (Move move : batch.moves) {
      sink.consume(contender.path(batch.board, move).orElseThrow());
    }
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void play(Blackhole sink) {
    Batch batch = batches.next();
    for (Move move : batch.moves) {
      sink.consume(contender.play(batch.board, move));
    }
  }
}
