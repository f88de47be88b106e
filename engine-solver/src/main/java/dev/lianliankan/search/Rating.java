package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Situation;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Playouts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How hard a board is for a player who picks uniformly among the legal moves. The <em>win rate</em>
 * says how treacherous it is. <em>Looks</em> says how long it takes: the tiles that such a player
 * inspects, in random order, to find one that has a move. Both are models, and were not measured on
 * people. Immutable and thread-safe; the accessors take constant time.
 */
@Immutable
public final class Rating {
  @Immutable
  private record Fields(
      WinRate winRate,
      double looks,
      double looksError,
      ImmutableList<Double> looksByStage,
      ImmutableList<Double> stuckByStage,
      boolean tooManyMoves) {}

  private final Fields fields;

  private Rating(GameTally tally, boolean tooManyMoves) {
    fields =
        new Fields(
            WinRate.of(tally.wins(), tally.games()),
            tally.looks(),
            WinRate.Z_95 * tally.looksStandardError(),
            tally.looksByStage(),
            tally.stuckByStage(),
            tooManyMoves);
  }

  /**
   * Plays the given number of random games. The same seed gives the same result, and the win rate
   * of {@link WinRate#measure}. A game takes some tens of microseconds on 8 x 18, and time up to
   * quadratic in the cells on large boards. If the thread is interrupted, the result counts the
   * games that were finished.
   *
   * @throws IllegalArgumentException unless there is at least one game
   */
  public static Rating measure(Board board, int games, long seed) {
    return measure(board, games, seed, Budget.unlimited());
  }

  /**
   * Like {@link #measure(Board, int, long)}, and stops early when the budget ends, or in a position
   * with {@linkplain #hasTooManyMoves too many moves}. A node is one game. The win rate tells how
   * many were finished.
   */
  public static Rating measure(Board board, int games, long seed, Budget budget) {
    Meter meter = Meter.of(budget);
    return measure(board, BoardState.of(board, meter::work), games, seed, meter);
  }

  /**
   * Like {@link #measure(Board, int, long, Budget)}, for a level: a game keeps to its house rules,
   * and is won by its goal if it has one. On an endless level no game is won, and each ends after
   * as many moves as the board has pairs, without counting as stuck.
   */
  public static Rating measure(Situation level, int games, long seed, Budget budget) {
    Meter meter = Meter.of(budget);
    return measure(level.board(), BoardState.of(level, meter::work), games, seed, meter);
  }

  private static Rating measure(Board board, BoardState start, int games, long seed, Meter meter) {
    checkArgument(games > 0, "A rating needs at least one game, not %s.", games);
    Playouts playouts = new Playouts(start, meter).countingLooks();
    SplitMix random = new SplitMix(seed);
    GameTally tally = new GameTally(board);
    try {
      while (tally.games() < games) {
        meter.node();
        tally.add(playouts.play(random), playouts);
      }
      return new Rating(tally, /* tooManyMoves= */ false);
    } catch (Meter.Spent spent) {
      return new Rating(tally, spent.isOutOfRoom());
    }
  }

  /**
   * Returns whether the games ended early because a position had over a million legal moves, which
   * is too many to choose among. A larger budget does not help then.
   */
  public boolean hasTooManyMoves() {
    return fields.tooManyMoves();
  }

  /** Returns the share of the games that cleared the board, with its interval. */
  public WinRate winRate() {
    return fields.winRate();
  }

  /**
   * Returns the mean over all moves of (n + 1) / (m + 1), where n tiles can be chosen and m of them
   * have a move; 0 if no move was made.
   */
  public double looks() {
    return fields.looks();
  }

  /** Returns half the width of the 95% confidence interval of the looks; 0 for under two games. */
  public double looksError() {
    return fields.looksError();
  }

  /**
   * Returns the looks in each stage of the game, or 0 where no game made a move. The stages are ten
   * equal shares of the board's pairs, or one for each pair if there are fewer.
   */
  public List<Double> looksByStage() {
    return fields.looksByStage();
  }

  /** Returns for each of those stages the share of all games that got stuck in it. */
  public List<Double> stuckByStage() {
    return fields.stuckByStage();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rating that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return Math.round(100 * fields.looks()) / 100.0 + " looks, wins " + fields.winRate();
  }
}
