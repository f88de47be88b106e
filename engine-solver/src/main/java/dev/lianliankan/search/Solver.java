package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Situation;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.search.internal.Bisection;
import dev.lianliankan.search.internal.Goal;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.NearestSafeMove;
import dev.lianliankan.search.internal.SearchResult;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides boards under their own rules, and gives hints that do not lose.
 *
 * <p>The problem is NP-complete, so each call has a {@link Budget} and answers "unknown" rather
 * than guess. Classic boards take well under a millisecond on average; under gravity some stay
 * unknown, so pass the {@link Solution} that came with the deal. A call also stops promptly when
 * its thread is interrupted, and leaves the interrupt flag set. Only steps that are linear in the
 * cells are not cut short; on 2048 x 2048 they take some tenths of a second. It needs at most about
 * 64 MB plus 64 bytes a cell, and no deep stack.
 *
 * <p>Immutable and thread-safe. Which of several solutions or safe moves it gives may change
 * between releases.
 */
@Immutable
public final class Solver {
  private static final Solver STANDARD = new Solver(Budget.ofTime(Duration.ofSeconds(10)), false);

  @Immutable
  private record Fields(Budget budget, boolean proofs) {}

  private final Fields fields;

  private Solver(Budget budget, boolean proofs) {
    fields = new Fields(checkNotNull(budget), proofs);
  }

  /** Returns the solver that takes up to ten seconds a call. */
  public static Solver standard() {
    return STANDARD;
  }

  /** Returns this solver with another budget for each call. */
  public Solver withBudget(Budget budget) {
    return new Solver(budget, fields.proofs());
  }

  /**
   * Returns this solver with a {@linkplain SolveResult#proof proof} for each board that {@code
   * solve} finds unsolvable without gravity and sliding. Verdicts and nodes stay the same, and the
   * time is at most about doubled. If the record of the search passes 16 MB, the verdict comes
   * without a proof.
   */
  public Solver withProofs() {
    return new Solver(fields.budget(), true);
  }

  /** Returns the budget of each call. */
  public Budget budget() {
    return fields.budget();
  }

  /** Decides whether the board can be cleared. Wrong counts and a stuck board cost no search. */
  public SolveResult solve(Board board) {
    return solveOf(clearing(board), null);
  }

  /**
   * Like {@link #solve(Board)}, trying first a solution of this board or an earlier one. While the
   * player follows it, the answer costs one replay and no node; when the player has strayed, the
   * search starts from what is left of it.
   */
  public SolveResult solve(Board board, Solution known) {
    return solveOf(clearing(board), checkNotNull(known));
  }

  /**
   * Decides whether a level can be won, by its goal and its house rules. An endless level is
   * unknown while it has a move.
   */
  public SolveResult solve(Situation level) {
    return solveOf(Goal.of(level), null);
  }

  /** Like {@link #solve(Situation)}, trying first some moves that may win. */
  public SolveResult solve(Situation level, Solution known) {
    return solveOf(Goal.of(level), checkNotNull(known));
  }

  private Goal clearing(Board board) {
    return fields.proofs() ? Goal.clearingWithProof(board) : Goal.clearing(board);
  }

  private SolveResult solveOf(Goal goal, @Nullable Solution known) {
    Meter meter = Meter.of(fields.budget());
    SearchResult result = goal.decide(known, meter);
    return SolveResult.of(goal.board(), result, meter.nodes());
  }

  /**
   * Returns a move after which the board can still be cleared, or the news that there is none. Of
   * the safe moves it gives the nearest, in the order of {@link Moves#simplest}. It passes over a
   * nearer move that a short search cannot show to be safe, or that the budget does not reach.
   */
  public Hint hint(Board board) {
    return hintOf(Goal.clearing(board), null);
  }

  /** Like {@link #hint(Board)}, with the help of {@link #solve(Board, Solution)}. */
  public Hint hint(Board board, Solution known) {
    return hintOf(Goal.clearing(board), checkNotNull(known));
  }

  /**
   * Returns a move that heads for a goal: to remove the given number of tiles of each of these
   * faces. It is safe if the goal can still be reached after it, and lost only if the goal is out
   * of reach; the board need not be clearable. The hint's solution is the moves that reach the
   * goal, and has none if nothing is left to collect. A nearer move is preferred only if the goal
   * then takes no more moves.
   */
  public Hint hint(Board board, Map<Face, Integer> toCollect) {
    return hintOf(Goal.collecting(board, toCollect), null);
  }

  /**
   * Like {@link #hint(Board, Map)}, with the help of moves that clear this board or an earlier one,
   * or reach this goal from it.
   */
  public Hint hint(Board board, Map<Face, Integer> toCollect, Solution known) {
    return hintOf(Goal.collecting(board, toCollect), checkNotNull(known));
  }

  /**
   * Returns a move toward winning a level, by its goal and its house rules. It is safe only if the
   * level can be won after it, and lost only if the level cannot be won. On an endless level it is
   * unknown while a move is legal.
   *
   * @param known moves that may win; under house rules they count only if they win from here, and
   *     replaying them counts against the budget
   */
  public Hint hint(Situation level, Solution known) {
    return hintOf(Goal.of(level), checkNotNull(known));
  }

  private Hint hintOf(Goal goal, @Nullable Solution known) {
    Meter meter = Meter.of(fields.budget());
    SearchResult result = goal.decide(known, meter);
    long[] way = result == null ? null : result.solution();
    if (way == null || way.length == 0) {
      Solution noMoves = way == null ? null : Solution.of(goal.board(), List.of());
      return new Hint(simplest(goal, meter), Safety.of(result), noMoves);
    }
    List<Move> moves = new MoveList(NearestSafeMove.putFirst(goal, way, meter));
    return new Hint(moves.get(0), Safety.SAFE, Solution.of(goal.board(), moves));
  }

  private static @Nullable Move simplest(Goal goal, Meter meter) {
    try {
      long move = goal.simplestMove(meter);
      return move == MoveFinder.NONE ? null : MoveList.unpack(move);
    } catch (Meter.Spent spent) {
      return null;
    }
  }

  /**
   * Returns every legal move with its safety, as an unmodifiable map in the order of {@link
   * Moves#all}. The moves share one budget. On a board so large or open that the budget ends while
   * they are listed, the map has only those found by then, all unknown.
   *
   * @throws IllegalArgumentException if over a million moves are legal
   */
  public Map<Move, Safety> grade(Board board) {
    return Grading.of(board, null, Meter.of(fields.budget()));
  }

  /** Like {@link #grade(Board)}, with the help of {@link #solve(Board, Solution)}. */
  public Map<Move, Safety> grade(Board board, Solution known) {
    return Grading.of(board, checkNotNull(known), Meter.of(fields.budget()));
  }

  /**
   * Finds the last position of a game that could still be won, and the move that lost it. It solves
   * a logarithmic number of positions, which share one budget with the replay of the game.
   *
   * @throws IllegalArgumentException if a move is illegal
   */
  public Postmortem postmortem(Board start, List<Move> played) {
    return postmortemOf(start, played, null);
  }

  /** Like {@link #postmortem(Board, List)}, with the help of {@link #solve(Board, Solution)}. */
  public Postmortem postmortem(Board start, List<Move> played, Solution known) {
    return postmortemOf(start, played, checkNotNull(known));
  }

  private Postmortem postmortemOf(Board start, List<Move> played, @Nullable Solution known) {
    Bisection found = Bisection.of(Goal.clearing(start), played, known, Meter.of(fields.budget()));
    int kept = found.lastWon();
    boolean lostByMove = found.isCertain() && kept >= 0 && kept < played.size();
    return new Postmortem(
        kept, found.solution(), lostByMove ? played.get(kept) : null, found.isCertain());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solver that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return "solver with " + fields.budget() + (fields.proofs() ? ", and proofs" : "");
  }
}
