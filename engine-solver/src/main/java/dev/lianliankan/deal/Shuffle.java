package dev.lianliankan.deal;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.state.Rearrangement;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.TileCounts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A board's tiles rearranged on the same cells, so that the whole rest of the game can be won.
 * Immutable and thread-safe.
 */
@Immutable
public final class Shuffle {
  /**
   * A shuffle that changes nothing is tried again so often; on a tiny board there may be no other.
   */
  private static final int TRIES_FOR_A_CHANGE = 32;

  private final Board before;
  private final Solution solution;

  private Shuffle(Board before, Solution solution) {
    this.before = before;
    this.solution = solution;
  }

  /**
   * Shuffles a board under its own rules, at the cost of a deal. The same board and seed give the
   * same shuffle in every release.
   *
   * @return nothing if the tiles do not fall into matching pairs, if no winnable arrangement was
   *     found within a fixed number of attempts, or if the thread was interrupted
   */
  public static Optional<Shuffle> of(Board board, long seed) {
    if (new TileCounts(board).unevenFamily() >= 0 || Chambers.oddOne(board) != null) {
      return Optional.empty();
    }
    List<Face> tiles = Lists.transform(board.tiles(), tile -> board.faceAt(tile).get());
    Stock stock = Stock.exact(tiles, board.rules());
    Arranger arranger = new Arranger(board, stock, new SplitMix(seed));
    try {
      Solution best = arranger.solvable();
      int tries = stock.palette.size() > 1 ? TRIES_FOR_A_CHANGE : 0;
      for (; tries > 0 && best != null && best.board().equals(board); tries--) {
        Solution another = arranger.solvable();
        best = another != null ? another : best;
      }
      return Optional.ofNullable(best).map(solution -> new Shuffle(board, solution));
    } catch (Meter.Spent interrupted) {
      return Optional.empty();
    }
  }

  /** Returns the board after the shuffle. */
  public Board board() {
    return solution.board();
  }

  /** Returns moves that clear it. Pass them to the solver when asking for hints. */
  public Solution solution() {
    return solution;
  }

  /**
   * Returns where each tile went, in row-major order of where it was. A cell that shows the same
   * face as before keeps its tile. Linear in the cells.
   */
  public List<TileShift> shifts() {
    return Rearrangement.between(before, board());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shuffle that
        && solution.equals(that.solution)
        && before.equals(that.before);
  }

  @Override
  public int hashCode() {
    return before.hashCode() * 31 + solution.hashCode();
  }

  @Override
  public String toString() {
    return "// shuffled\n" + board();
  }
}
