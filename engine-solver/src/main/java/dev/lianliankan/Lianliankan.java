package dev.lianliankan;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Solver;
import java.util.List;
import java.util.Optional;

/**
 * What a first game needs, in one place. Each method is thread-safe, and has the contract and cost
 * of the one it links to. For a clock, levels, scores, undo and saves, see the package {@code
 * dev.lianliankan.game}.
 */
public final class Lianliankan {
  private Lianliankan() {}

  /** Deals a full classic board that can be won, four tiles to a face: {@link Dealer#deal}. */
  public static Deal deal(int rows, int cols, long seed) {
    return Dealer.of(rows, cols).deal(seed);
  }

  /** Lists the legal moves: {@link Moves#all}. */
  public static List<Move> moves(Board board) {
    return Moves.all(board);
  }

  /** Plays a move, or says why not: {@link Moves#play}. */
  public static Play play(Board board, Move move) {
    return Moves.play(board, move);
  }

  /**
   * Suggests a move and says if it is safe, searching up to ten seconds: {@link
   * Solver#hint(Board)}.
   */
  public static Hint hint(Board board) {
    return Solver.standard().hint(board);
  }

  /** Decides the board, searching up to ten seconds: {@link Solver#solve(Board)}. */
  public static SolveResult solve(Board board) {
    return Solver.standard().solve(board);
  }

  /** Rearranges the tiles so that the game can be won: {@link Shuffle#of}. */
  public static Optional<Shuffle> shuffle(Board board, long seed) {
    return Shuffle.of(board, seed);
  }
}
