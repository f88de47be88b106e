package dev.lianliankan.search;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where a played game was lost. Immutable and thread-safe; the accessors take constant time. */
@Immutable
public final class Postmortem {
  private final int movesKept;
  private final @Nullable Solution solution;
  private final @Nullable Move losingMove;
  private final boolean certain;

  Postmortem(
      int movesKept, @Nullable Solution solution, @Nullable Move losingMove, boolean certain) {
    this.movesKept = movesKept;
    this.solution = solution;
    this.losingMove = losingMove;
    this.certain = certain;
  }

  /**
   * Returns how many of the moves lead to the last position known to be winnable: all of them if
   * the game is not lost, nothing if not even its start is known to be.
   */
  public OptionalInt movesKept() {
    return solution == null ? OptionalInt.empty() : OptionalInt.of(movesKept);
  }

  /** Returns that position, as {@link Solution#board}, with the way to win from it. */
  public Optional<Solution> lastWinnable() {
    return Optional.ofNullable(solution);
  }

  /** Returns the move played from that position, if it is proved to have lost the game. */
  public Optional<Move> losingMove() {
    return Optional.ofNullable(losingMove);
  }

  /** Returns whether every later position is proved lost; false if the budget ran out first. */
  public boolean isCertain() {
    return certain;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Postmortem that
        && movesKept == that.movesKept
        && certain == that.certain
        && Objects.equals(losingMove, that.losingMove)
        && Objects.equals(solution, that.solution);
  }

  @Override
  public int hashCode() {
    return Objects.hash(movesKept, solution, losingMove, certain);
  }

  @Override
  public String toString() {
    return (solution == null ? "never winnable" : "winnable after move " + movesKept)
        + (losingMove == null ? "" : ", lost by " + losingMove)
        + (certain ? "" : ", as far as is known");
  }
}
