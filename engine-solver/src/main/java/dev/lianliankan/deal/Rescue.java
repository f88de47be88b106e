package dev.lianliankan.deal;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import dev.lianliankan.search.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Looks harder for a plan, once {@link PlanBuilder} has failed. It has one budget of blank games,
 * which {@link Loosening} shares.
 */
final class Rescue implements TrialGame.Player {
  /** Games are tried until they have had so many cells in all, within the limits below. */
  private static final int CELLS_IN_ALL = 600_000;

  private static final int FEWEST_GAMES = 40;
  private static final int MOST_GAMES = 1000;
  private static final int MOST_GAMES_IN_PLACE = 24;

  /** With so few tiles, the solver can tell whether any plan exists. */
  private static final int MOST_TILES_TO_SOLVE = 12;

  /** On a larger board, games after the first are solved only up to half as many tiles. */
  private static final int MOST_CELLS_TO_SOLVE_OFTEN = 64;

  private static final Solver SOLVER = Solver.standard().withBudget(Budget.ofNodes(20_000));

  private final Board board;
  private final SplitMix random;
  private final WorkBudget budget;
  private final int mostGames;
  private int games;

  Rescue(Board board, SplitMix random, WorkBudget budget) {
    this.board = board;
    this.random = random;
    this.budget = budget;
    int share = CELLS_IN_ALL / (board.rows() * board.cols());
    mostGames = Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, share));
  }

  @Override
  public double shareSpent() {
    return (double) games / mostGames;
  }

  /** A plan for the board's shape as it is, or null. */
  @Nullable Plan plan() {
    int most = board.tileCount() <= MOST_TILES_TO_SOLVE ? 1 : MOST_GAMES_IN_PLACE;
    while (games < Math.min(most, mostGames / 4)) {
      TrialGame trial = playTrial(board, new int[0]);
      if (trial.isWon()) {
        return trial.plan();
      }
    }
    return null;
  }

  /** With very few tiles, the game is won if it can be. */
  @Override
  public TrialGame playTrial(Board pieces, int[] opening) {
    Shape shape = new Shape(pieces);
    BlankGame game = shape.newGame(budget);
    for (int i = 0; i < opening.length; i += 2) {
      shape.takeIfLinked(opening[i], opening[i + 1], game);
    }
    // Clearing pockets makes twins. So the first game starts on them with only a quarter of the
    // tiles left, the second with half, and later games at once.
    int tilesForPockets = shape.placeCount() >> Math.max(0, 2 - games);
    // Among walls or with few turns, paths may not reach even an open pocket.
    boolean sparesOpen = games % 4 != 3;
    MovePicker picker = new MovePicker(game, new IntList(), random);
    if (!picker.playAtRandom(0, tilesForPockets)
        || !new PocketPicker(game, sparesOpen, random).play()) {
      game = picker.playAtRandom(0, 0) ? game : solvedIfTiny(shape, game);
    }
    games++;
    return TrialGame.of(shape, game);
  }

  /**
   * Takes the first safe move each time. So only the solver's verdicts decide the plan, and a
   * faster solver changes no seed.
   */
  private BlankGame solvedIfTiny(Shape shape, BlankGame lost) {
    boolean isCheap = games == 0 || board.rows() * board.cols() <= MOST_CELLS_TO_SOLVE_OFTEN;
    if (shape.placeCount() > (isCheap ? MOST_TILES_TO_SOLVE : MOST_TILES_TO_SOLVE / 2)) {
      return lost;
    }
    Board position = shape.withOneFace();
    BlankGame game = shape.newGame(budget);
    while (!game.isCleared()) {
      Move safe = firstSafeMove(position);
      if (safe == null) {
        return lost;
      }
      position = Moves.play(position, safe).board();
      game.play(MoveList.pack(safe));
    }
    return game;
  }

  private static @Nullable Move firstSafeMove(Board position) {
    if (SOLVER.solve(position).verdict() != Verdict.SOLVABLE) {
      return null;
    }
    return Iterables.find(
        Moves.all(position),
        move -> SOLVER.solve(Moves.play(position, move).board()).verdict() == Verdict.SOLVABLE,
        null);
  }
}
