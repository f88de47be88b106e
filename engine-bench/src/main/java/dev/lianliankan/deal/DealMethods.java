package dev.lianliankan.deal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.search.internal.Meter;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * Lets a benchmark choose among this package's methods, where the engine would choose itself. Each
 * prepares the work that it returns.
 */
public final class DealMethods {
  private static final int SEARCHES = 16;

  private DealMethods() {}

  /** Plays a random game with the list of moves in every position. */
  public static LongSupplier gameByLists(Board board) {
    return game(board, /* mayBatch= */ false, RandomGames::play);
  }

  /** Plays a random game with no list of moves. */
  public static LongSupplier gameByDraws(Board board) {
    return game(board, /* mayBatch= */ false, RandomGames::playUnlisted);
  }

  /** Plays a random game that takes several moves from each list. */
  public static LongSupplier gameInBatches(Board board) {
    return game(board, /* mayBatch= */ true, RandomGames::play);
  }

  private static LongSupplier game(
      Board board, boolean mayBatch, BiPredicate<RandomGames, SplitMix> play) {
    RandomGames games = new RandomGames(board, mayBatch, budgetFor(board));
    SplitMix random = new SplitMix(1);
    return () -> play.test(games, random) ? 1 : 0;
  }

  /** Finds partners for some tiles, as dealing does, by floods or among the exposed tiles. */
  public static LongSupplier partners(Board board, boolean byFlood) {
    SplitMix random = new SplitMix(1);
    BlankGame game = new Shape(board).newGame(budgetFor(board));
    PairPicker picker = new PairPicker(game, new IntList(), random);
    int[] cells = IntStream.range(0, SEARCHES).map(i -> game.anyExposed(random)).toArray();
    return () ->
        IntStream.of(cells)
            .mapToLong(
                cell ->
                    byFlood
                        ? picker.searchByFlood(cell, /* twinsToo= */ true, 1)
                        : picker.searchExposed(cell, /* twinsToo= */ true, 1))
            .sum();
  }

  private static WorkBudget budgetFor(Board board) {
    return new WorkBudget(board, Meter.unlimited());
  }
}
