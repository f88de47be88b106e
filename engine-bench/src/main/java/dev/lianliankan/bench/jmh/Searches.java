package dev.lianliankan.bench.jmh;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.game.Level;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Survey;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The pass of each operation that searches. It meets each board once, and times the calls one by
 * one, to show the tail. Each round has boards of its own, and so has the warm-up.
 */
final class Searches {
  private static final long WARM_UP_SEED = 1_000_000_000;

  /** A fork needs so many searches to show a 99th percentile. */
  private static final int ENOUGH_FOR_TAIL = Tally.CALLS_FOR_P99;

  /** The warm-up's boards are used again once they have this many cells in all. */
  private static final int MOST_CELLS_TO_WARM_UP = 400_000;

  /** A position. The first of a game comes with the deal's solution. */
  private record Turn(Board board, @Nullable Solution dealt) {}

  /** A position under house rules, with what is left of its deal's solution. */
  private record LevelTurn(Situation now, Solution known) {}

  private final Contender<Object> contender;
  private final Workload workload;
  private final int round;
  private final double stretch;
  private final Duration limit;
  private final Solver solver;
  private @Nullable Solution known;

  Searches(Contender<Object> contender, Workload workload, int round, double stretch) {
    this.contender = contender;
    this.workload = workload;
    this.round = round;
    this.stretch = stretch;
    limit = workload.searchLimit();
    solver = Engine.solverOf(limit);
  }

  Pass of(Operation operation) {
    Dealer dealer = workload.dealer();
    Level level = workload.level();
    boolean small = workload.size().isAtMost(Size.ROOMY);
    int deals =
        workload.tilesMove() ? ENOUGH_FOR_TAIL : Math.max(8, 57_600 / workload.size().cells());
    int games = (workload.tilesMove() ? 1_440 : 9_216) / workload.size().cells();
    return switch (operation) {
      case SOLVE ->
          timed(deals, seed -> List.of(contender.load(dealer.dealPlain(seed))), this::solve);
      case LARGE_SOLVE ->
          timed(
              workload.size().isAtMost(Size.SQUARE_200) && !workload.tilesMove()
                  ? ENOUGH_FOR_TAIL
                  : 2,
              seed -> List.of(contender.load(dealer.deal(seed).board())),
              this::solve);
      case HINT ->
          timed(
              games,
              seed -> Lists.transform(Boards.game(dealer.deal(seed)), contender::load),
              board -> contender.hint(board, limit) != Safety.UNKNOWN);
      case KNOWN_HINT -> timed(games, seed -> turns(dealer.deal(seed)), this::hintFromKnown);
      case TARGET_DEAL ->
          timed(
              small && workload.variant() != Variant.OUT_OF_REACH ? ENOUGH_FOR_TAIL : 3,
              List::of,
              seed -> dealer.deal(seed).miss().isEmpty());
      case LEVEL_DEAL ->
          timed(ENOUGH_FOR_TAIL, List::of, seed -> !level.deal(seed).moves().isEmpty());
      case LEVEL_HINT ->
          timed(
              4,
              seed -> gameOf(level, seed),
              turn -> solver.hint(turn.now(), turn.known()).safety() != Safety.UNKNOWN);
      case SURVEY -> survey(1);
      case PARALLEL_SURVEY -> survey(2);
      case LINK,
          PATH,
          FIRST_MOVE,
          ALL_MOVES,
          PLAY,
          DEAL,
          SHUFFLE,
          PLAYOUT,
          PLAIN_DEAL,
          FAST_PATH,
          FAST_SEARCH,
          FIRST_DEAL,
          FIRST_HINT ->
          throw new IllegalArgumentException(operation + " does not search.");
    };
  }

  /** Small boards are dealt plainly. Large ones could then never be won. */
  Pass of(FastPath.Code code) {
    Dealer dealer = workload.dealer();
    boolean small = workload.size().isAtMost(Size.ROOMY);
    return timed(
        small ? 4 * ENOUGH_FOR_TAIL : 10,
        seed -> List.of(code.on(small ? dealer.dealPlain(seed) : dealer.deal(seed).board())),
        search -> search.getAsLong() != 0);
  }

  private boolean solve(Object board) {
    Verdict verdict =
        workload.variant() == Variant.PROOFS
            ? solver.withProofs().solve((Board) board).verdict()
            : contender.solve(board, limit);
    return verdict != Verdict.UNKNOWN;
  }

  private static List<Turn> turns(Deal deal) {
    return Boards.game(deal).stream()
        .map(board -> new Turn(board, board.equals(deal.board()) ? deal.solution() : null))
        .toList();
  }

  private static List<LevelTurn> gameOf(Level level, long seed) {
    Solution deal = level.deal(seed);
    List<Move> moves = deal.moves();
    List<LevelTurn> turns = new ArrayList<>();
    Situation now = level.start(deal.board(), seed);
    for (int played = 0; played < moves.size(); played++) {
      turns.add(new LevelTurn(now, Solution.of(now.board(), moves.subList(played, moves.size()))));
      now = now.after(moves.get(played));
    }
    return turns;
  }

  /** Passes on the latest solution, as a game does. */
  private boolean hintFromKnown(Turn turn) {
    Solution latest = turn.dealt() == null ? requireNonNull(known) : turn.dealt();
    Hint hint = solver.hint(turn.board(), latest);
    known = hint.solution().orElse(latest);
    return hint.safety() != Safety.UNKNOWN;
  }

  private Pass survey(int threads) {
    Size size = workload.size();
    int deals = stretched(4000);
    Survey survey = Survey.of(size.rows(), size.cols(), size.faces()).withThreads(threads);
    return Pass.over(
        List.of(1 + (long) round * deals),
        deals,
        (seed, sink) -> sink.consume(survey.run(deals, seed)));
  }

  /**
   * Returns the pass over the inputs of so many seeds.
   *
   * @param search answers whether it reached its end
   */
  private <T> Pass timed(int seeds, LongFunction<List<T>> inputsOf, Predicate<T> search) {
    int count = stretched(seeds);
    List<T> inputs = inputs(1 + (long) round * count, count, inputsOf);
    List<T> others =
        inputs(
            WARM_UP_SEED,
            Math.min(count, 1 + MOST_CELLS_TO_WARM_UP / workload.size().cells()),
            inputsOf);
    return new Pass() {
      private int next;

      @Override
      public int calls() {
        return inputs.size();
      }

      @Override
      public void run(Blackhole sink) {
        double[] nanos = new double[inputs.size()];
        int undecided = 0;
        for (int i = 0; i < nanos.length; i++) {
          long start = System.nanoTime();
          undecided += search.test(inputs.get(i)) ? 0 : 1;
          nanos[i] = (double) (System.nanoTime() - start);
        }
        Tally.countSearches(nanos, undecided);
      }

      @Override
      public void warmUp(Blackhole sink) {
        sink.consume(search.test(others.get(next++ % others.size())));
      }
    };
  }

  private static <T> List<T> inputs(long first, int count, LongFunction<List<T>> inputsOf) {
    return LongStream.range(first, first + count).mapToObj(inputsOf).flatMap(List::stream).toList();
  }

  private int stretched(int count) {
    return (int) Math.max(1, Math.round(count * stretch));
  }
}
