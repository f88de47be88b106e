package dev.lianliankan.core.internal.rules;

import static dev.lianliankan.core.internal.util.MoveList.col;
import static dev.lianliankan.core.internal.util.MoveList.row;

import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.util.MoveList;

/** What a move does to a grid. It does not ask whether the move is legal. */
public final class Transition {
  private Transition() {}

  /** Plays a packed move between two tiles. */
  public static void play(
      Grid grid, Palette palette, Rules rules, long move, ChangeListener listener) {
    remove(grid, MoveList.first(move), listener);
    remove(grid, MoveList.second(move), listener);
    grid.settle(rules.gravity(), listener);
  }

  private static void remove(Grid grid, int cell, ChangeListener listener) {
    int code = grid.occupant(row(cell), col(cell));
    grid.clear(row(cell), col(cell));
    listener.removed(cell, code);
  }
}
