package dev.lianliankan.deal;

import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.core.internal.Traits;
import dev.lianliankan.search.Solution;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts plain tiles on a layout whose moves are links: by {@link Filtering}, or else by playing a
 * {@link BlankGame} and giving each of its pairs matching faces.
 *
 * <p>These seeds keep their boards for ever. So no constant and no order of random draws may change
 * here, nor in what this calls.
 */
final class PlainBuilder {
  /** Blank games are tried until they have had so many cells in all, within the limits below. */
  private static final int CELLS_IN_ALL = 200_000;

  private static final int FEWEST_ATTEMPTS = 4;
  private static final int MOST_ATTEMPTS = 400;
  private static final int ATTEMPTS_PER_FRESH_START = 16;

  private final Shape layout;
  private final TileSet tiles;
  private final SplitMix random;
  private final WorkBudget budget;

  /** The layout's tiles mark the places, and its rules are those of the tiles. */
  PlainBuilder(Board layout, TileSet tiles, SplitMix random, WorkBudget budget) {
    this.layout = new Shape(layout);
    this.tiles = tiles;
    this.random = random;
    this.budget = budget;
  }

  static boolean suits(Board layout, Rules rules) {
    return Traits.hasOnlyPlainTiles(layout) && Traits.movesAreLinks(rules);
  }

  boolean fillsLayout() {
    return tiles.codes().length == layout.placeCount();
  }

  Board plain() {
    return choosePlaces().withRandomFaces(tiles, random);
  }

  /** A board with its solution, or null if none was found. */
  @Nullable Solution solvable() {
    Solution filtered =
        Filtering.firstWon(
            layout.board, this::choosePlaces, tiles, /* mayBatch= */ false, random, budget);
    return filtered != null ? filtered : built();
  }

  private @Nullable Solution built() {
    int cells = layout.board.rows() * layout.board.cols();
    int attempts = Math.max(FEWEST_ATTEMPTS, Math.min(MOST_ATTEMPTS, CELLS_IN_ALL / cells));
    IntList urgent = new IntList();
    for (int attempt = 0; attempt < attempts; attempt++) {
      Shape shape = choosePlaces();
      BlankGame game = shape.newGame(budget);
      PairPicker picker = new PairPicker(game, urgent, random);
      // Taking the tiles in order looks less natural, but strands none on a plain shape.
      boolean inOrder = attempt >= attempts / 2 && attempt % 2 == 1;
      if (inOrder ? picker.playInOrder() : picker.playAtRandom()) {
        return assignFaces(shape, game);
      }
      if (attempt % ATTEMPTS_PER_FRESH_START == ATTEMPTS_PER_FRESH_START - 1) {
        urgent.truncate(0);
      }
      if (fillsLayout()) {
        game.addPlacesLeft(urgent);
      }
    }
    return null;
  }

  private Solution assignFaces(Shape shape, BlankGame game) {
    int[] pairs = random.shuffled(IntStream.range(0, shape.placeCount() / 2).toArray());
    int[] taken = game.placesTaken();
    int[] codes = new int[shape.placeCount()];
    for (int step = 0; step < pairs.length; step++) {
      int side = random.below(2);
      codes[taken[2 * step]] = tiles.codes()[2 * pairs[step] + side];
      codes[taken[2 * step + 1]] = tiles.codes()[2 * pairs[step] + 1 - side];
    }
    return Solution.of(shape.withFaces(codes, tiles.palette()), new MoveList(game.moves()));
  }

  private Shape choosePlaces() {
    if (fillsLayout()) {
      return layout;
    }
    int[] order = random.shuffled(IntStream.range(0, layout.placeCount()).toArray());
    Grid grid = Storage.grid(layout.board).fork();
    for (int i = tiles.codes().length; i < order.length; i++) {
      grid.clear(row(layout.cellOf(order[i])), col(layout.cellOf(order[i])));
    }
    return new Shape(Storage.board(grid, Storage.palette(layout.board), tiles.rules()));
  }
}
