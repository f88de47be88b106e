package dev.lianliankan.deal;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A dealt board and the way to win it. Immutable and thread-safe; accessors take constant time. */
@Immutable
public final class Deal {
  // The versions in an id. A method that gives a seed another board needs a new number.
  static final int PLAIN_TILES = 1;
  static final int PIECES = 2;
  static final int STEERED = 3;

  @Immutable
  private record Fields(
      int version,
      long seed,
      Solution solution,
      Optional<WinRate> winRate,
      OptionalDouble looks,
      Optional<Miss> miss) {}

  private final Fields fields;

  private Deal(Fields fields) {
    this.fields = fields;
  }

  static Deal unrated(int version, long seed, Solution solution) {
    return new Deal(
        new Fields(
            version, seed, solution, Optional.empty(), OptionalDouble.empty(), Optional.empty()));
  }

  static Deal steered(long seed, Candidate found, Target target) {
    return new Deal(
        new Fields(
            STEERED,
            seed,
            found.solution(),
            Optional.of(found.measuredWinRate()),
            OptionalDouble.of(found.looks()),
            Miss.between(target, found)));
  }

  int version() {
    return fields.version();
  }

  /** Returns the board, with its rules. */
  public Board board() {
    return solution().board();
  }

  /**
   * Returns moves that clear the board, or that win under its house rules. Pass them to the solver
   * when asking for hints.
   */
  public Solution solution() {
    return fields.solution();
  }

  /** Returns the seed that gave this deal. */
  public long seed() {
    return fields.seed();
  }

  /**
   * Returns the version of the method and the seed, as in "v1-42". With the dealer's settings it
   * names one board: a release that gives the seed another board gives it another version.
   *
   * <p>"v1" is for plain tiles with no sliding and no target. "v2" is for pieces, sliding and house
   * rules, and for a few scattered pairs for which the first method finds no deal. "v3" is for a
   * target or a difficulty.
   */
  public String id() {
    return "v" + version() + "-" + seed();
  }

  /**
   * Returns the measured win rate, if a difficulty or a target was asked for. For a target of looks
   * alone it rests on few games.
   */
  public Optional<WinRate> winRate() {
    return fields.winRate();
  }

  /** Returns the measured looks, if a difficulty or a target was asked for. */
  public OptionalDouble looks() {
    return fields.looks();
  }

  /**
   * Returns how the deal falls short, if a difficulty or a target was asked for and not reached, so
   * that this is only the nearest deal that was found.
   */
  public Optional<Miss> miss() {
    return fields.miss();
  }

  /** Returns whether there is no {@link #miss}. */
  public boolean meetsDifficulty() {
    return !miss().isPresent();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Deal that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return ("// deal " + id())
        + winRate().map(rate -> ", wins " + rate).orElse("")
        + (looks().isPresent() ? ", " + Target.figures(looks(), OptionalDouble.empty()) : "")
        + ("\n" + board());
  }
}
