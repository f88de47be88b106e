package dev.lianliankan.bench.jmh;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** The link test, on matching pairs. */
public class LinkBenchmark extends PairFixture {
  @Override
  List<Move> pairs(Board board, Object loaded, int count, SplittableRandom random) {
    List<Move> pairs = Pairs.matching(board, count, random);
    for (Move pair : pairs.subList(0, BATCH)) {
      Position one = pair.first();
      Position other = pair.second();
      requireAgreement(
          contender.isLinked(loaded, one.row(), one.col(), other.row(), other.col()),
          Moves.isLegal(board, pair),
          "the link " + pair);
    }
    return pairs;
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void link(Blackhole sink) {
    Batch batch = batches.next();
    int[] at = batch.coordinates;
    for (int i = 0; i < at.length; i += 4) {
      sink.consume(contender.isLinked(batch.board, at[i], at[i + 1], at[i + 2], at[i + 3]));
    }
  }
}
