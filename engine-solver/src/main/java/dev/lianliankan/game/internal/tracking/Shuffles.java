package dev.lianliankan.game.internal.tracking;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.TileShift;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.ToIntFunction;

/**
 * Tells which tile went where in a shuffle. A save holds only the boards, so the ids come from them
 * alone, and the way in which they do must not change.
 */
public final class Shuffles {
  private Shuffles() {}

  /** Whether a board has the other's tiles, with at most some ice gone and some stacks laid out. */
  public static boolean isShuffleOf(Board before, Board after) {
    return before.rows() == after.rows()
        && before.cols() == after.cols()
        && before.rules().equals(after.rules())
        && before.faceCounts().equals(after.faceCounts())
        && Iterables.all(
            TrackedBoard.cellsOf(before), at -> mayBecome(before.cellAt(at), after.cellAt(at)));
  }

  private static boolean mayBecome(Cell before, Cell after) {
    int height = after.faces().size();
    return after.ice() <= before.ice()
        && switch (before.kind()) {
          case TILES -> height >= 1 && height <= before.faces().size();
          case EMPTY, CRATE -> height == 1 || after.equals(before.withIce(after.ice()));
          default -> after.equals(before);
        };
  }

  /**
   * A tile stays if its face is still at its cell and depth. The others of each face keep their
   * row-major order.
   */
  public static TrackedBoard track(TrackedBoard before, Board after) {
    List<Position> changed = new ArrayList<>();
    Map<Face, Queue<Integer>> leaving = new HashMap<>();
    for (Position position : TrackedBoard.cellsOf(after)) {
      Cell now = after.cellAt(position);
      if (!now.equals(before.board.cellAt(position))) {
        changed.add(position);
        List<Pile> old = tilesAt(before, position);
        for (int depth = 0; depth < old.size(); depth++) {
          if (!stays(old, now, depth)) {
            Pile tile = old.get(depth);
            leaving.computeIfAbsent(topOf(tile.cell), face -> new ArrayDeque<>()).add(tile.id);
          }
        }
      }
    }
    PileGrid grid = before.piles.fork();
    for (Position position : changed) {
      Cell now = after.cellAt(position);
      List<Pile> old = tilesAt(before, position);
      ToIntFunction<Cell> idOfTop =
          rest -> {
            int depth = now.faces().size() - rest.faces().size();
            return stays(old, now, depth)
                ? old.get(depth).id
                : requireNonNull(leaving.get(topOf(rest))).remove();
          };
      grid.set(
          position,
          now.kind() == Cell.Kind.TILES
              ? Pile.ofTiles(now, idOfTop)
              : requireNonNull(grid.get(position)).withIceOf(now));
    }
    return new TrackedBoard(after, grid);
  }

  private static boolean stays(List<Pile> old, Cell now, int depth) {
    return depth < Math.min(old.size(), now.faces().size())
        && topOf(old.get(depth).cell).equals(now.faces().get(depth));
  }

  /** One shift for each tile that is on another cell, in row-major order of where it was. */
  public static List<TileShift> shifts(TrackedBoard before, TrackedBoard after) {
    List<Position> changed = before.differences(after);
    Map<Integer, Position> destinations = new HashMap<>();
    changed.forEach(to -> tilesAt(after, to).forEach(tile -> destinations.put(tile.id, to)));
    List<TileShift> shifts = new ArrayList<>();
    for (Position from : changed) {
      for (Pile tile : tilesAt(before, from)) {
        Position to = requireNonNull(destinations.get(tile.id));
        if (!to.equals(from)) {
          shifts.add(TileShift.of(topOf(tile.cell), from, to));
        }
      }
    }
    return shifts;
  }

  /** The cells that have other ice or another number of tiles. */
  public static List<Position> loosened(TrackedBoard before, TrackedBoard after) {
    List<Position> loosened = new ArrayList<>();
    for (Position position : before.differences(after)) {
      Cell old = before.board.cellAt(position);
      Cell now = after.board.cellAt(position);
      if (old.ice() != now.ice() || old.faces().size() != now.faces().size()) {
        loosened.add(position);
      }
    }
    return loosened;
  }

  private static List<Pile> tilesAt(TrackedBoard board, Position position) {
    List<Pile> tiles = new ArrayList<>();
    for (Pile pile = board.pileAt(position);
        pile != null && pile.cell.kind() == Cell.Kind.TILES;
        pile = pile.below) {
      tiles.add(pile);
    }
    return tiles;
  }

  private static Face topOf(Cell tiles) {
    return tiles.faces().get(0);
  }
}
