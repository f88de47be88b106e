package dev.lianliankan.bench.jmh;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Questions about pairs of tiles, in batches on one board, so that JMH's loop weighs nothing. */
public abstract class PairFixture extends Fixture {
  static final int BATCH = 32;

  /** One board, and some pairs on it: as moves, and as four coordinates each. */
  static final class Batch {
    final Object board;
    final Move[] moves;
    final int[] coordinates;

    Batch(Object board, List<Move> pairs) {
      this.board = board;
      moves = pairs.toArray(Move[]::new);
      coordinates =
          pairs.stream()
              .flatMap(move -> Stream.of(move.first(), move.second()))
              .flatMapToInt(cell -> IntStream.of(cell.row(), cell.col()))
              .toArray();
    }
  }

  private static final int PAIRS = 32_768;

  Cycle<Batch> batches;

  abstract List<Move> pairs(Board board, Object loaded, int count, SplittableRandom random);

  @Override
  @Initializer
  final void prepare(Workload workload) {
    List<Board> boards = Boards.played(workload);
    SplittableRandom random = new SplittableRandom(1);
    List<Batch> all = new ArrayList<>();
    for (Board board : boards) {
      Object loaded = contender.load(board);
      for (List<Move> pairs :
          Lists.partition(pairs(board, loaded, PAIRS / boards.size(), random), BATCH)) {
        all.add(new Batch(loaded, pairs));
      }
    }
    batches = new Cycle<>(all);
  }
}
