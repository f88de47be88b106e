package dev.lianliankan.deal;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dealt board and the way to win it. Immutable and thread-safe; accessors take constant time. */
@Immutable
public final class Deal {
  private final Solution solution;
  private final long seed;
  private final @Nullable WinRate winRate;
  private final boolean meetsDifficulty;

  Deal(Solution solution, long seed, @Nullable WinRate winRate, boolean meetsDifficulty) {
    this.solution = solution;
    this.seed = seed;
    this.winRate = winRate;
    this.meetsDifficulty = meetsDifficulty;
  }

  /** Returns the board, with its rules. */
  public Board board() {
    return solution.board();
  }

  /** Returns moves that clear the board. Pass them to the solver when asking for hints. */
  public Solution solution() {
    return solution;
  }

  /** Returns the seed that gave this deal. */
  public long seed() {
    return seed;
  }

  /**
   * Returns the dealer's version and the seed, as in "v1-42". With the dealer's settings it names
   * this board for ever: a better dealer would come beside this one, under another version.
   */
  public String id() {
    return "v1-" + seed;
  }

  /** Returns the measured win rate, if a difficulty was asked for. */
  public Optional<WinRate> winRate() {
    return Optional.ofNullable(winRate);
  }

  /**
   * Returns false if a difficulty was asked for and not reached, so that this is only the nearest
   * deal that was found.
   */
  public boolean meetsDifficulty() {
    return meetsDifficulty;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Deal that
        && seed == that.seed
        && meetsDifficulty == that.meetsDifficulty
        && Objects.equals(winRate, that.winRate)
        && solution.equals(that.solution);
  }

  @Override
  public int hashCode() {
    return Objects.hash(solution, seed, winRate, meetsDifficulty);
  }

  @Override
  public String toString() {
    return "// deal " + id() + (winRate == null ? "" : ", wins " + winRate) + "\n" + board();
  }
}
