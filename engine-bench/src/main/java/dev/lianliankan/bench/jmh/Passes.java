package dev.lianliankan.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.Blackhole;

/** The pass of each operation that does not search. */
final class Passes {
  private static final int PAIRS = 32_768;
  private static final int CHECKED_PAIRS = 32;
  private static final int GAMES = 16;

  /** One board, and pairs on it: as moves, and as four coordinates each. */
  private static final class Batch {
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

  private record Seeded(Object board, long seed) {}

  private final Contender<Object> contender;
  private final Workload workload;
  private final SplittableRandom random = new SplittableRandom(1);

  Passes(Contender<Object> contender, Workload workload) {
    this.contender = contender;
    this.workload = workload;
  }

  Pass of(Operation operation) {
    return switch (operation) {
      case LINK -> pairs(PAIRS, this::matchingPairs, this::testLinks);
      case PATH -> pairs(PAIRS, this::legalMoves, this::findPaths);
      case PLAY -> pairs(Math.min(PAIRS, countFor(256_000_000)), this::legalMoves, this::play);
      case FIRST_MOVE ->
          Pass.over(
              boards(), 1, (board, sink) -> sink.consume(contender.firstMove(board).orElseThrow()));
      case ALL_MOVES ->
          Pass.over(boards(), 1, (board, sink) -> sink.consume(contender.allMoves(board)));
      case DEAL ->
          deals(
              workload.variant().isRulesAlone()
                  ? contender.dealer(workload.size(), workload.variant().rules())
                  : workload.dealer()::deal);
      case PLAIN_DEAL -> deals(workload.dealer()::dealPlain);
      case SHUFFLE ->
          Pass.over(
              seeded(countFor(20_000)),
              1,
              (each, sink) -> sink.consume(contender.shuffle(each.board(), each.seed())));
      case PLAYOUT ->
          Pass.over(
              seeded(countFor(2_400)),
              GAMES,
              (each, sink) -> sink.consume(contender.playouts(each.board(), GAMES, each.seed())));
      case SOLVE,
          HINT,
          KNOWN_HINT,
          SURVEY,
          PARALLEL_SURVEY,
          LARGE_SOLVE,
          TARGET_DEAL,
          LEVEL_DEAL,
          LEVEL_HINT,
          FAST_PATH,
          FAST_SEARCH,
          FIRST_DEAL,
          FIRST_HINT ->
          throw new IllegalArgumentException(operation + " has no such pass.");
    };
  }

  Pass of(FastPath.Code code) {
    return Pass.over(
        Lists.transform(Boards.played(workload), code::on),
        1,
        (work, sink) -> sink.consume(work.getAsLong()));
  }

  /** Returns how many boards have so many cells in all. */
  private int countFor(int cells) {
    return Math.max(1, cells / workload.size().cells());
  }

  private Pass deals(LongFunction<?> dealer) {
    return Pass.over(
        LongStream.rangeClosed(1, countFor(20_000)).boxed().toList(),
        1,
        (seed, sink) -> sink.consume(dealer.apply(seed)));
  }

  private List<Seeded> seeded(int count) {
    return Boards.played(workload, count).stream()
        .map(board -> new Seeded(contender.load(board), random.nextLong()))
        .toList();
  }

  private List<Object> boards() {
    List<Board> boards = Boards.played(workload);
    Size largest = contender.largestSizes().get(Operation.ALL_MOVES);
    if (largest != null && workload.size().isAtMost(largest)) {
      Board board = boards.get(0);
      requireAgreement(
          contender.allMoves(contender.load(board)).size(),
          Moves.all(board).size(),
          "the number of moves");
    }
    return Lists.transform(boards, contender::load);
  }

  private Pass pairs(
      int total, BiFunction<Board, Integer, Batch> source, BiConsumer<Batch, Blackhole> step) {
    List<Board> boards = Boards.played(workload);
    int each = total / boards.size();
    return Pass.over(Lists.transform(boards, board -> source.apply(board, each)), each, step);
  }

  private Batch legalMoves(Board board, int count) {
    return new Batch(contender.load(board), Pairs.legal(board, count, random));
  }

  private Batch matchingPairs(Board board, int count) {
    Object loaded = contender.load(board);
    List<Move> pairs = Pairs.matching(board, count, random);
    for (Move pair : pairs.subList(0, CHECKED_PAIRS)) {
      Position one = pair.first();
      Position other = pair.second();
      requireAgreement(
          contender.isLinked(loaded, one.row(), one.col(), other.row(), other.col()),
          Moves.isLegal(board, pair),
          pair);
    }
    return new Batch(loaded, pairs);
  }

  private void testLinks(Batch batch, Blackhole sink) {
    int[] at = batch.coordinates;
    for (int i = 0; i < at.length; i += 4) {
      sink.consume(contender.isLinked(batch.board, at[i], at[i + 1], at[i + 2], at[i + 3]));
    }
  }

  private void findPaths(Batch batch, Blackhole sink) {
    for (Move move : batch.moves) {
      sink.consume(contender.path(batch.board, move).orElseThrow());
    }
  }

  private void play(Batch batch, Blackhole sink) {
    for (Move move : batch.moves) {
      sink.consume(contender.play(batch.board, move));
    }
  }

  /** Refuses to time wrong answers. */
  private void requireAgreement(Object answer, Object expected, Object question) {
    checkState(
        answer.equals(expected),
        "%s answers %s and the engine %s, for %s.",
        contender.name(),
        answer,
        expected,
        question);
  }
}
