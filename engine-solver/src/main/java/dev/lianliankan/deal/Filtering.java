package dev.lianliankan.deal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.search.Solution;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Deals plainly until a random game wins. Such a board looks and plays like a plain one, but none
 * is found on large or tight boards.
 */
final class Filtering {
  /** The most cells times pairs, the cost of one random game, at which filtering is tried. */
  private static final long MOST_COST_OF_GAME = 200_000;

  private static final int DEALS = 24;

  /** Several games a deal, since accepting only first-game wins would favour easy deals. */
  private static final int GAMES = 8;

  private Filtering() {}

  /**
   * The first deal that a game won, with that game; or null.
   *
   * @param shapes gives the shape of each deal
   * @param mayBatch see {@link RandomGames}
   */
  static @Nullable Solution firstWon(
      Board layout,
      Supplier<Shape> shapes,
      TileSet tiles,
      boolean mayBatch,
      SplitMix random,
      WorkBudget budget) {
    long costOfGame = (long) layout.rows() * layout.cols() * (tiles.codes().length / 2);
    for (int deal = 0; deal < DEALS && costOfGame <= MOST_COST_OF_GAME; deal++) {
      Board board = shapes.get().withRandomFaces(tiles, random);
      RandomGames games = new RandomGames(board, mayBatch, budget);
      for (int game = 0; game < GAMES; game++) {
        if (games.play(random) && PlanBuilder.slidesIfAllowed(board.rules(), games.lastGame())) {
          return Solution.of(board, new MoveList(games.lastGame()));
        }
      }
    }
    return null;
  }
}
