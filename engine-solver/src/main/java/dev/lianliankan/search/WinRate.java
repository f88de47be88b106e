package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.internal.frozen.games.Playouts;
import dev.lianliankan.search.internal.Meter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A measured share of wins, with its 95% confidence interval (Wilson's). Immutable and thread-safe;
 * the accessors take constant time.
 */
@Immutable
public final class WinRate {
  private static final double Z_95 = 1.959964;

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
   * same seed gives the same result. Each move of each game lists all moves, so a game takes some
   * tens of microseconds on 8 x 18, and time quadratic in the cells on large boards. If the thread
   * is interrupted, the result counts the games that were finished.
   *
   * @throws IllegalArgumentException unless there is at least one game
   */
  public static WinRate measure(Board board, int games, long seed) {
    checkArgument(games > 0, "A win rate needs at least one game, not %s.", games);
    Playouts playouts = new Playouts(board, Meter.unlimited());
    SplitMix random = new SplitMix(seed);
    int wins = 0;
    int finished = 0;
    try {
      for (; finished < games; finished++) {
        wins += playouts.play(random) ? 1 : 0;
      }
      return new WinRate(wins, games);
    } catch (Meter.Spent interrupted) {
      return new WinRate(wins, finished);
    }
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
    return String.format(
        Locale.ROOT,
        "%.1f%% (%.1f%% to %.1f%%) of %d",
        100 * rate(),
        100 * low(),
        100 * high(),
        games);
  }
}
