package dev.lianliankan.bench.jmh;

import static dev.lianliankan.bench.Size.CLASSIC;
import static dev.lianliankan.bench.Size.HUGE;
import static dev.lianliankan.bench.Size.LARGE;
import static dev.lianliankan.bench.Size.PIKACHU;
import static dev.lianliankan.bench.Size.ROOMY;
import static dev.lianliankan.bench.Size.SQUARE_200;
import static dev.lianliankan.bench.Size.SQUARE_50;
import static dev.lianliankan.bench.Stage.FULL;
import static dev.lianliankan.bench.Stage.HALF_PLAYED;
import static dev.lianliankan.bench.Stage.NEARLY_EMPTY;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.deal.DealMethods;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.GridState;
import dev.lianliankan.path.internal.Links;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.PathMethods;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Playouts;
import dev.lianliankan.search.internal.pairing.PairingMethods;
import dev.lianliankan.search.internal.tree.TreeMethods;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/**
 * A tuned method of the engine, beside the code that would run without it, on boards that suit it.
 * One that gains less than a fifth should be deleted.
 */
public record FastPath(
    String name, Operation operation, Workload workload, Code tuned, Code general) {
  /** Begins the name of the general side of a fast path. */
  public static final String WITHOUT = "without ";

  private static final int PAIRS = 64;

  /** Prepares work on a board, which is not timed. A search returns 0 if it was stopped. */
  public interface Code {
    LongSupplier on(Board board);
  }

  public static List<FastPath> all() {
    Code link = links(PathMethods::linked);
    Code moves = simply(board -> MoveFinder.all(Links.view(board)).length);
    Code first = simply(board -> MoveFinder.first(Links.view(board)));
    Code pairs = simply(PathMethods::movesByPairs);
    Code corridors = simply(PathMethods::movesByCorridors);
    Code floods = simply(PathMethods::movesByFloods);
    Code flood = links(PathMethods::linkedByFlood);
    return List.of(
        pass("TwoTurns", halfPlayed(LARGE), link, flood),
        pass("BitboardLinks", halfPlayed(ROOMY), link, links(PathMethods::linkedWithoutBitboards)),
        pass(
            "BitboardFlood",
            halfPlayed(ROOMY, Variant.THREE_TURNS),
            flood,
            links(PathMethods::linkedByFloodWithoutBitboards)),
        pass("BitboardScan", halfPlayed(CLASSIC), moves, pairs),
        pass("PairScan", halfPlayed(LARGE), moves, corridors),
        pass("CorridorScan", full(SQUARE_200, Variant.SCATTERED), moves, pairs),
        pass("RunScan", halfPlayed(ROOMY, Variant.THREE_TURNS), moves, floods),
        pass("Regions", halfPlayed(LARGE, Variant.ANY_TURNS), moves, floods),
        pass("first move by floods", halfPlayed(LARGE), first, moves),
        pass(
            "first move by bitboard",
            halfPlayed(CLASSIC),
            first,
            simply(PathMethods::firstMoveByFloods)),
        pass(
            "BitboardState",
            full(CLASSIC, Variant.GRAVITY_DOWN),
            DealMethods::gameByLists,
            FastPath::gameOnGrid),
        pass(
            "PairDraw",
            full(PIKACHU, Variant.GRAVITY_LEFT),
            DealMethods::gameByDraws,
            DealMethods::gameByLists),
        pass(
            "games in batches",
            full(Size.SQUARE_30, Variant.THREE_TURNS),
            DealMethods::gameInBatches,
            DealMethods::gameByLists),
        pass(
            "partners among the exposed",
            new Workload(HUGE, NEARLY_EMPTY, Variant.CLASSIC),
            board -> DealMethods.partners(board, /* byFlood= */ false),
            board -> DealMethods.partners(board, /* byFlood= */ true)),
        pass(
            "deals of full rectangles",
            full(HUGE, Variant.CLASSIC),
            FastPath::deal,
            FastPath::dealWithWalls),
        search(
            "MatrixRelaxation",
            full(CLASSIC, Variant.CLASSIC),
            PairingMethods::solveByGeneralSearch),
        search("GreedySweep", full(ROOMY, Variant.CLASSIC), PairingMethods::solveWithoutSweep),
        search(
            "LocalSearch",
            full(SQUARE_50, Variant.FOUR_TO_A_FACE),
            PairingMethods::solveByGeneralSearch),
        search("Annealing", full(CLASSIC, Variant.GRAVITY_DOWN), TreeMethods::solveDepthFirst),
        search(
            "GreedyRollouts", full(LARGE, Variant.FEW_FACES_DOWN), TreeMethods::solveDepthFirst));
  }

  /** Returns the side of a fast path that a case's implementation names. */
  static Code named(String implementation) {
    for (FastPath path : all()) {
      if (implementation.equals(path.name)) {
        return path.tuned;
      }
      if (implementation.equals(WITHOUT + path.name)) {
        return path.general;
      }
    }
    throw new IllegalArgumentException("There is no fast path " + implementation + ".");
  }

  private static FastPath pass(String name, Workload workload, Code tuned, Code general) {
    return new FastPath(name, Operation.FAST_PATH, workload, tuned, general);
  }

  private static FastPath search(String name, Workload workload, BiConsumer<Board, Meter> general) {
    Budget budget = Budget.ofTime(Duration.ofMillis(workload.size().isAtMost(ROOMY) ? 20 : 200));
    Solver solver = Solver.standard().withBudget(budget);
    return new FastPath(
        name,
        Operation.FAST_SEARCH,
        workload,
        simply(board -> solver.solve(board).verdict() == Verdict.UNKNOWN ? 0 : 1),
        simply(board -> ends(() -> general.accept(board, Meter.of(budget))) ? 1 : 0));
  }

  private static boolean ends(Runnable search) {
    try {
      search.run();
      return true;
    } catch (Meter.Spent stopped) {
      return false;
    }
  }

  private static Workload halfPlayed(Size size) {
    return halfPlayed(size, Variant.CLASSIC);
  }

  private static Workload halfPlayed(Size size, Variant variant) {
    return new Workload(size, HALF_PLAYED, variant);
  }

  private static Workload full(Size size, Variant variant) {
    return new Workload(size, FULL, variant);
  }

  private static Code simply(ToLongFunction<Board> work) {
    return board -> () -> work.applyAsLong(board);
  }

  private static Code links(BiPredicate<Links, Move> test) {
    return board -> {
      Links links = Links.view(board);
      List<Move> pairs = Pairs.matching(board, PAIRS, new SplittableRandom(1));
      return () -> {
        int linked = 0;
        for (Move pair : pairs) {
          linked += test.test(links, pair) ? 1 : 0;
        }
        return linked;
      };
    };
  }

  private static LongSupplier gameOnGrid(Board board) {
    Playouts games = new Playouts(new GridState(board), Meter.unlimited());
    SplitMix random = new SplitMix(1);
    return () -> games.play(random) ? 1 : 0;
  }

  private static LongSupplier deal(Board board) {
    Dealer dealer = Dealer.of(Layout.of(board)).withFaceCount(board.rows());
    return () -> dealer.deal(1).solution().moves().size();
  }

  /** Two walls in a corner change nothing but the method. */
  private static LongSupplier dealWithWalls(Board board) {
    return deal(board.toBuilder().cell(0, 0, Cell.wall()).cell(0, 1, Cell.wall()).build());
  }
}
