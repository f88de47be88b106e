package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import org.jspecify.annotations.Nullable;

/**
 * A measured share of wins, with its 95% confidence interval (Wilson's). Immutable and thread-safe;
 * the accessors take constant time.
 */
@Immutable
public final class WinRate {
  static final double Z_95 = 1.959964;

  private final long wins;
  private final long games;

  private WinRate(long wins, long games) {
    this.wins = wins;
    this.games = games;
  }

  /**
   * Returns the rate of so many wins in so many games.
   *
   * @throws IllegalArgumentException unless the wins are from 0 to the games
   */
  public static WinRate of(long wins, long games) {
    checkArgument(0 <= wins && wins <= games, "There cannot be %s wins in %s games.", wins, games);
    return new WinRate(wins, games);
  }

  /**
   * Measures how often a player who picks uniformly among the legal moves clears the board. The
   * same seed gives the same result. It is the win rate of {@link Rating#measure(Board, int,
   * long)}, which has the cost and can take a budget.
   *
   * @throws IllegalArgumentException unless there is at least one game
   */
  public static WinRate measure(Board board, int games, long seed) {
    return Rating.measure(board, games, seed).winRate();
  }

  /** Returns the number of wins. */
  public long wins() {
    return wins;
  }

  /** Returns the number of games. */
  public long games() {
    return games;
  }

  /** Returns the share of wins, from 0 to 1; 0 if there was no game. */
  public double rate() {
    return games == 0 ? 0 : (double) wins / games;
  }

  /** Returns the low end of the confidence interval. */
  public double low() {
    return wins == 0 ? 0 : bound(-1);
  }

  /** Returns the high end of the confidence interval. */
  public double high() {
    return wins == games ? 1 : bound(1);
  }

  private double bound(int sign) {
    double square = Z_95 * Z_95;
    double spread = Z_95 * Math.sqrt(wins * (1 - rate()) + square / 4);
    return (wins + square / 2 + sign * spread) / (games + square);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WinRate that && wins == that.wins && games == that.games;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(wins * 1_000_003 + games);
  }

  @Override
  public String toString() {
    return percent(rate()) + " (" + percent(low()) + " to " + percent(high()) + ") of " + games;
  }

  /** A formatter would add a quarter to the size of the browser's package. */
  private static String percent(double share) {
    long tenths = Math.round(1000 * share);
    return tenths / 10 + "." + tenths % 10 + "%";
  }
}
