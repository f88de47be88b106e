package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.Solution;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes candidates from one set of tiles: plain ones, built ones, and small changes to another. */
final class CandidateMaker {
  /** How often to try each number of exchanges, when mixing the faces of a kept plan. */
  private static final int TRIES_PER_SIZE = 3;

  private final TileSet tiles;
  private final Plan firstPlan;
  private final Plan.@Nullable Source plans;
  private final @Nullable Function<Board, Situation> houseRules;
  private final SplitMix random;
  private final WorkBudget budget;

  /**
   * @param plans gives further plans; without it, every candidate follows the first
   * @param houseRules starts a level on a board, if there are house rules
   */
  CandidateMaker(
      TileSet tiles,
      Plan firstPlan,
      Plan.@Nullable Source plans,
      @Nullable Function<Board, Situation> houseRules,
      SplitMix random,
      WorkBudget budget) {
    this.tiles = tiles;
    this.firstPlan = firstPlan;
    this.plans = plans;
    this.houseRules = houseRules;
    this.random = random;
    this.budget = budget;
  }

  /** Whether every solved candidate must have the moves of the first plan. */
  boolean keepsPlan() {
    return plans == null;
  }

  Deal deal(long seed, Optional<Target> target) {
    Candidate first = withFaces(firstPlan, 0);
    if (target.isPresent()) {
      Candidate found = new TargetSearch(this, first, target.get(), random, budget).run();
      return Deal.steered(seed, found, target.get());
    }
    // Built boards tend to be easy, so a plain one that can be won is better.
    Solution filtered =
        keepsPlan() || houseRules != null
            ? null
            : Filtering.firstWon(
                first.board,
                () -> first.shape,
                tiles,
                RandomGames.isLarge(first.board),
                random,
                budget);
    return Deal.unrated(Deal.PIECES, seed, filtered != null ? filtered : first.solution());
  }

  /** Another built board, or null if none was found. */
  @Nullable Solution another() {
    Candidate built = built(0);
    return built == null ? null : built.solution();
  }

  /**
   * One with a solution, or null if none was found.
   *
   * @param ease from -1, where few moves are open at a time, to 1, where many are. Only above 0.5
   *     are tiles side by side made to match.
   */
  @Nullable Candidate built(double ease) {
    // A nearness over one half makes twins. A few make a board much easier, so it rises slowly.
    double twins = 2 * ease - 1;
    double nearness = twins > 0 ? (1 + twins * twins * twins) / 2 : ease;
    Plan plan = plans == null ? firstPlan : plans.plan(nearness);
    return plan == null ? null : withFaces(plan, ease > 0 ? Math.min(1, 2 * ease) : ease);
  }

  private Candidate withFaces(Plan plan, double bias) {
    if (houseRules != null) {
      return withFacesThatRulesAccept(plan, bias);
    }
    int[] codes =
        FaceAssignment.codes(plan, tiles, bias, twinsByChance(plan.shape()), random, budget);
    return arrange(plan.shape(), codes, plan.moves());
  }

  /** The plan's own faces always win. Others are kept only if they do too. */
  private Candidate withFacesThatRulesAccept(Plan plan, double bias) {
    Candidate own = asPlanned(plan);
    int[] taken = bias == 0 ? new int[0] : placesTaken(own);
    if (bias != 0 && taken.length == own.codes.length) {
      TileSet pairs =
          new TileSet(
              tiles.rules(),
              tiles.palette(),
              Arrays.stream(taken).map(place -> own.codes[place]).toArray());
      int[] codes =
          FaceAssignment.codes(
              plan.shape(), taken, pairs, bias, twinsByChance(plan.shape()), random);
      Candidate biased = arrange(plan.shape(), codes, plan.moves());
      return biased.isSolved() ? biased : own;
    }
    // A kept plan has the faces from before the shuffle, so as many as possible must change.
    Candidate mixed = own;
    for (int size = keepsPlan() ? plan.moves().length : 0; size > 0; size /= 2) {
      int count = size;
      for (int i = 0; i < TRIES_PER_SIZE; i++) {
        Candidate next =
            exchanged(mixed, /* inPairs= */ true, it -> it.exchangeAtRandom(count, random));
        mixed = next.isSolved() ? next : mixed;
      }
    }
    return mixed;
  }

  /** One with no solution yet. */
  Candidate plain(Shape shape) {
    return arrange(shape, random.shuffled(tiles.codes()), null);
  }

  /** With one or two random exchanges; see {@link #exchanged}. */
  Candidate varied(Candidate from, boolean inPairs) {
    return exchanged(from, inPairs, it -> it.exchangeAtRandom(1 + random.below(2), random));
  }

  /** Whether the bottlenecks of its candidates can be studied, to aim exchanges at them. */
  boolean canAim() {
    return houseRules == null && tiles.codes().length <= AimedExchanges.MOST_GROUPS;
  }

  /** With exchanges that make the moves of some bottlenecks more by a share, or fewer. */
  Candidate aimed(Candidate from, boolean inPairs, Bottlenecks bottlenecks, double share) {
    return exchanged(
        from,
        inPairs,
        it ->
            new AimedExchanges(it, tiles.palette(), bottlenecks.links())
                .changeMovesBy(share, random));
  }

  /**
   * Exchanging the faces of whole moves keeps the solution, unless house rules object. After
   * exchanging single tiles there is none until a random game wins.
   */
  private Candidate exchanged(Candidate from, boolean inPairs, Consumer<Exchanges> choose) {
    Exchanges exchanges =
        inPairs
            ? new Exchanges(from.codes, placesTaken(from), 2)
            : new Exchanges(from.codes, IntStream.range(0, from.codes.length).toArray(), 1);
    choose.accept(exchanges);
    return arrange(from.shape, exchanges.codes, inPairs ? from.moves() : null);
  }

  private int[] placesTaken(Candidate solved) {
    if (houseRules == null) {
      return solved.shape.replay(solved.moves(), budget).placesTaken();
    }
    HouseRuleGame game =
        new HouseRuleGame(solved.shape, solved.codes, tiles.palette(), houseRules, budget);
    solved.solution().moves().forEach(game::play);
    return game.placesTaken();
  }

  /** The mean number of twins of a plain deal on a shape. */
  double twinsByChance(Shape shape) {
    Palette palette = tiles.palette();
    int[] ofKind = new int[2 * palette.familyCount()];
    Arrays.stream(tiles.codes()).forEach(code -> ofKind[palette.matchClass(code)]++);
    long matches =
        Arrays.stream(tiles.codes())
            .mapToLong(
                code -> ofKind[palette.mateClass(code)] - (palette.matches(code, code) ? 1 : 0))
            .sum();
    int adjacent = shape.countAdjacent((place, next) -> true);
    return (double) adjacent
        * matches
        / Math.max(1, tiles.codes().length * (tiles.codes().length - 1L));
  }

  /** It keeps the solution only if any house rules let it win with these faces. */
  private Candidate arrange(Shape shape, int[] codes, long @Nullable [] solution) {
    budget.countBoard();
    Board board = shape.withFaces(codes, tiles.palette());
    return candidate(
        shape, codes, board, solution != null && rulesAccept(board, solution) ? solution : null);
  }

  private boolean rulesAccept(Board board, long[] solution) {
    if (houseRules == null) {
      return true;
    }
    Situation start = houseRules.apply(board);
    // A plan with no moves promises only a legal move.
    return solution.length == 0
        ? !start.moves().isEmpty()
        : HouseRuleGame.wins(start, new MoveList(solution), budget);
  }

  /** With the plan's own faces, which need no check. */
  private Candidate asPlanned(Plan plan) {
    budget.countBoard();
    int[] codes = requireNonNull(plan.codes());
    return candidate(
        plan.shape(), codes, plan.shape().withFaces(codes, tiles.palette()), plan.moves());
  }

  private Candidate candidate(Shape shape, int[] codes, Board board, long @Nullable [] solution) {
    Function<Board, Situation> start = houseRules;
    return new Candidate(
        shape,
        codes,
        tiles.palette(),
        board,
        solution,
        () ->
            start == null
                ? new RandomGames(board, RandomGames.isLarge(board), budget)
                : new RandomGames(start.apply(board), budget));
  }
}
