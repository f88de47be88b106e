package dev.lianliankan.deal;

import static dev.lianliankan.core.internal.MoveList.cell;
import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;
import static dev.lianliankan.deal.BlankGame.NONE;

import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.Pull;
import dev.lianliankan.path.internal.IntList;
import dev.lianliankan.path.internal.Terrain;
import dev.lianliankan.search.internal.Dice;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays a {@link BlankGame} to its end. Any two neighbours are linked, so it takes tiles that
 * started side by side only when it must or is asked to: they would litter the board with twins.
 */
final class PairPicker {
  private static final int GUESSES = 12;
  private static final int SEARCHES_FOR_NON_TWINS = 4;
  private static final int URGENT_TRIES = 4;
  private static final int MOST_TURNS_OF_A_WALK = 4;
  private static final int CHANCE_STEPS = 1024;

  /** Searches that may fail for each place, before a game counts as stranded. */
  private static final int FAILURES_PER_PLACE = 16;

  private final BlankGame game;
  private final Terrain terrain;
  private final Terrain withinTwoTurns;
  private final Grid grid;
  private final IntList urgent;
  private final Dice dice;

  /** Every place whose tile is left, and some whose tile is not. Made when first needed. */
  private final IntList remaining = new IntList();

  private long failuresLeft;

  /** The urgent places stranded earlier games, so they leave as soon as they can. */
  PairPicker(BlankGame game, IntList urgent, Dice dice) {
    this.game = game;
    this.urgent = urgent;
    this.dice = dice;
    terrain = game.terrain();
    grid = terrain.grid();
    int turns = Math.min(2, terrain.rules().turns());
    withinTwoTurns = new Terrain(grid, terrain.palette(), terrain.rules().withTurns(turns));
    failuresLeft = (long) FAILURES_PER_PLACE * game.placeCount();
  }

  /** Returns whether it cleared the board. */
  boolean playAtRandom(double nearness) {
    int nearChance = (int) (nearness * CHANCE_STEPS);
    while (!game.isCleared()) {
      boolean near = nearChance > 0 && dice.below(CHANCE_STEPS) < nearChance;
      if (!(takeUrgent() || (near && takeInLine()) || takeGuessed() || takeSearched())) {
        return false;
      }
    }
    return true;
  }

  /** Takes each tile in turn, with the next in its row or column if it can. */
  boolean playInOrder() {
    for (int place = 0; place < game.placeCount(); place++) {
      int cell = game.cellOfPlace(place);
      if (cell != NONE && !takeUrgent()) {
        int next = firstInSight(cell, /* vertical= */ false, /* ascending= */ true);
        next =
            next != NONE ? next : firstInSight(cell, /* vertical= */ true, /* ascending= */ true);
        next = next != NONE ? next : search(cell, /* twinsToo= */ true);
        if (next != NONE) {
          game.take(cell, next);
        }
      }
    }
    return playAtRandom(0);
  }

  private boolean takeUrgent() {
    for (int i = 0; i < Math.min(URGENT_TRIES, urgent.size()); i++) {
      int cell = game.cellOfPlace(urgent.get(dice.below(urgent.size())));
      if (cell != NONE && take(cell, search(cell, /* twinsToo= */ true))) {
        return true;
      }
    }
    return false;
  }

  /** Takes two tiles that follow each other in a line of the fall, which no fall can part. */
  private boolean takeInLine() {
    List<Pull> pulls = Pull.of(terrain.rules().gravity());
    for (int guess = 0; guess < GUESSES; guess++) {
      int cell = game.cellOfPlace(remaining.get(anyRemaining()));
      boolean vertical = pulls.isEmpty() ? dice.below(2) == 0 : pulls.get(0).vertical();
      if (take(cell, firstInSight(cell, vertical, dice.below(2) == 0))) {
        return true;
      }
    }
    return false;
  }

  /** Guesses in constant time: a walk suits a crowded board, and a second tile a sparse one. */
  private boolean takeGuessed() {
    for (int guess = 0; guess < GUESSES; guess++) {
      int cell = game.anyExposed(dice);
      if (cell == NONE) {
        return false;
      }
      int other = guess % 3 < 2 ? walk(cell) : game.anyExposed(dice);
      if (other != NONE
          && other != cell
          && (guess % 3 < 2 || withinTwoTurns.linked(cell, other))
          && !game.areTwins(cell, other)) {
        game.take(cell, other);
        return true;
      }
    }
    return false;
  }

  private boolean takeSearched() {
    for (int i = 0; i < SEARCHES_FOR_NON_TWINS; i++) {
      int cell = game.anyExposed(dice);
      if (cell != NONE && take(cell, search(cell, /* twinsToo= */ false))) {
        return true;
      }
    }
    int start = anyRemaining();
    for (int i = 0; i < remaining.size() && failuresLeft > 0; i++) {
      int cell = game.cellOfPlace(remaining.get((start + i) % remaining.size()));
      if (cell != NONE) {
        if (take(cell, search(cell, /* twinsToo= */ true))) {
          return true;
        }
        failuresLeft--;
      }
    }
    return false;
  }

  private boolean take(int cell, int other) {
    if (other != NONE) {
      game.take(cell, other);
    }
    return other != NONE;
  }

  /** The index in {@link #remaining} of a random tile that is left. */
  private int anyRemaining() {
    if (remaining.size() == 0) {
      IntStream.range(0, game.placeCount()).forEach(remaining::add);
    }
    while (true) {
      int index = dice.below(remaining.size());
      if (game.cellOfPlace(remaining.get(index)) != NONE) {
        return index;
      }
      remaining.swapOut(index);
    }
  }

  /** Follows a random path from an exposed tile, and returns the tile it ends on, or NONE. */
  private int walk(int start) {
    int row = row(start) + 1;
    int col = col(start) + 1;
    boolean vertical = dice.below(2) == 0;
    int turns = Math.min(MOST_TURNS_OF_A_WALK, terrain.rules().turns());
    for (int leg = 0; leg < turns; vertical = !vertical) {
      BitLines lines = vertical ? grid.byCol() : grid.byRow();
      int line = vertical ? col : row;
      int bit = vertical ? row : col;
      int low = Math.max(lines.setBefore(line, bit) + 1, terrain.margin());
      int high = Math.min(lines.setAfter(line, bit), lines.length() - terrain.margin()) - 1;
      if (low < high) {
        int corner = low + dice.below(high - low);
        corner += corner >= bit ? 1 : 0;
        row = vertical ? corner : row;
        col = vertical ? col : corner;
        leg++;
      } else if (leg > 0) {
        // There is no room for another leg, so the path ends just round this corner.
        break;
      }
    }
    boolean ascending = dice.below(2) == 0;
    int end = firstInSight(row, col, vertical, ascending);
    return end != NONE ? end : firstInSight(row, col, vertical, !ascending);
  }

  private int firstInSight(int cell, boolean vertical, boolean ascending) {
    return firstInSight(row(cell) + 1, col(cell) + 1, vertical, ascending);
  }

  /** The tile that a cell, in line coordinates, sees one way; or NONE. */
  private int firstInSight(int row, int col, boolean vertical, boolean ascending) {
    BitLines lines = vertical ? grid.byCol() : grid.byRow();
    int line = vertical ? col : row;
    int from = vertical ? row : col;
    int bit = ascending ? lines.setAfter(line, from) : lines.setBefore(line, from);
    if (bit < 0 || bit >= lines.length()) {
      return NONE;
    }
    int cell = vertical ? cell(bit - 1, col - 1) : cell(row - 1, bit - 1);
    return terrain.code(cell) == Grid.WALL ? NONE : cell;
  }

  /** A random tile among all that one is linked to, whatever order they are met in; or NONE. */
  private int search(int cell, boolean twinsToo) {
    long salt = dice.next();
    int[] best = {NONE};
    long before = terrain.flood().work();
    terrain
        .flood()
        .visit(
            cell,
            terrain.rules().turns(),
            other -> {
              if ((twinsToo || !game.areTwins(cell, other))
                  && (best[0] == NONE || Dice.mix(salt + other) < Dice.mix(salt + best[0]))) {
                best[0] = other;
              }
            });
    game.meter().work(16 + terrain.flood().work() - before);
    return best[0];
  }
}
