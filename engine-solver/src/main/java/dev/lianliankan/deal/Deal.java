package dev.lianliankan.deal;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.deal.internal.Dealt;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A dealt board and the way to win it. Immutable and thread-safe; accessors take constant time. */
@Immutable
public final class Deal {
  private final Dealt dealt;
  private final long seed;
  private final @Nullable Miss miss;

  Deal(Dealt dealt, long seed, @Nullable Target target) {
    this.dealt = dealt;
    this.seed = seed;
    miss = Miss.between(target, dealt);
  }

  /** Returns the board, with its rules. */
  public Board board() {
    return dealt.solution.board();
  }

  /** Returns moves that clear the board. Pass them to the solver when asking for hints. */
  public Solution solution() {
    return dealt.solution;
  }

  /** Returns the seed that gave this deal. */
  public long seed() {
    return seed;
  }

  /**
   * Returns the dealer's version and the seed, as in "v1-42" or "v2-42". With the dealer's settings
   * it names this board for ever: a better dealer would come beside these, under another version.
   */
  public String id() {
    return "v" + dealt.version + "-" + seed;
  }

  /**
   * Returns the measured win rate, if a difficulty or a target was asked for. For a target of looks
   * alone it rests on few games.
   */
  public Optional<WinRate> winRate() {
    return Optional.ofNullable(dealt.winRate);
  }

  /** Returns the measured looks, if the second dealer aimed at a target or a difficulty. */
  public OptionalDouble looks() {
    return dealt.looks;
  }

  /**
   * Returns how the deal falls short, if a difficulty or a target was asked for and not reached, so
   * that this is only the nearest deal that was found.
   */
  public Optional<Miss> miss() {
    return Optional.ofNullable(miss);
  }

  /** Returns whether there is no {@link #miss}. */
  public boolean meetsDifficulty() {
    return miss == null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Deal that
        && seed == that.seed
        && Objects.equals(miss, that.miss)
        && dealt.equals(that.dealt);
  }

  @Override
  public int hashCode() {
    return Objects.hash(dealt, seed, miss);
  }

  @Override
  public String toString() {
    return ("// deal " + id())
        + (dealt.winRate == null ? "" : ", wins " + dealt.winRate)
        + (dealt.looks.isPresent()
            ? ", " + Target.figures(dealt.looks, OptionalDouble.empty())
            : "")
        + ("\n" + board());
  }
}
