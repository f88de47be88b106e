package dev.lianliankan.search;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move to suggest, and what is known of it. Immutable and thread-safe. */
@Immutable
public final class Hint {
  private final @Nullable Move move;
  private final Safety safety;
  private final @Nullable Solution solution;

  Hint(@Nullable Move move, Safety safety, @Nullable Solution solution) {
    this.move = move;
    this.safety = safety;
    this.solution = solution;
  }

  /**
   * Returns a legal move, or nothing if none is legal. Unless the hint is safe, it is only the
   * simplest one. On a board with a side over 62 whose moves all need over two turns, finding even
   * that is a search, and the budget may end first.
   */
  public Optional<Move> move() {
    return Optional.ofNullable(move);
  }

  /**
   * Returns {@code SAFE} if the board can be cleared after the move, or is cleared already; {@code
   * LOST} if no move wins.
   */
  public Safety safety() {
    return safety;
  }

  /** Returns the solution that a safe hint begins. Pass it along when asking for the next hint. */
  public Optional<Solution> solution() {
    return Optional.ofNullable(solution);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hint that
        && safety == that.safety
        && Objects.equals(move, that.move)
        && Objects.equals(solution, that.solution);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, safety, solution);
  }

  @Override
  public String toString() {
    return (move == null ? "no move" : move.toString()) + " " + safety;
  }
}
