package dev.lianliankan.path;

import static dev.lianliankan.core.internal.MoveList.cell;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.Storage;
import dev.lianliankan.path.internal.Terrain;
import dev.lianliankan.path.internal.TwoTurns;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a board under its own rules. Every method is a pure function, and thread-safe.
 *
 * <p>With up to two turns, a question about one pair takes a few bit operations for each 64 cells
 * of the board's side. With more turns it may take time linear in the empty cells.
 */
public final class Moves {
  private Moves() {}

  /** Returns whether the move is legal. With up to two turns it allocates nothing. */
  public static boolean isLegal(Board board, Move move) {
    Position first = move.first();
    Position second = move.second();
    return isLegal(board, first.row(), first.col(), second.row(), second.col());
  }

  /** Returns whether the move between these cells, in either order and on or off the board, is. */
  public static boolean isLegal(Board board, int row, int col, int otherRow, int otherCol) {
    Grid grid = Storage.grid(board);
    if (!grid.contains(row, col) || !grid.contains(otherRow, otherCol)) {
      return false;
    }
    Rules rules = board.rules();
    if (rules.turns() == 2) {
      // Most pairs fail on the bits, which are cheaper to read than the faces.
      return TwoTurns.linked(grid, Terrain.margin(rules), row, col, otherRow, otherCol)
          && tilesMatch(board, row, col, otherRow, otherCol);
    }
    return tilesMatch(board, row, col, otherRow, otherCol)
        && Terrain.linked(grid, rules, cell(row, col), cell(otherRow, otherCol));
  }

  private static boolean tilesMatch(Board board, int row, int col, int otherRow, int otherCol) {
    int code = Storage.grid(board).code(row, col);
    int otherCode = Storage.grid(board).code(otherRow, otherCol);
    return code >= 0
        && otherCode >= 0
        && (row != otherRow || col != otherCol)
        && Storage.palette(board).matches(code, otherCode);
  }

  /**
   * Returns why the move is not legal; nothing if it is. Telling "no path" from "too many turns"
   * takes time linear in the empty cells.
   */
  public static Optional<Refusal> refusal(Board board, Move move) {
    return Optional.ofNullable(refusal(Terrain.view(board), move));
  }

  private static @Nullable Refusal refusal(Terrain terrain, Move move) {
    Grid grid = terrain.grid();
    Position first = move.first();
    Position second = move.second();
    if (!grid.contains(first.row(), first.col()) || !grid.contains(second.row(), second.col())) {
      return Refusal.OFF_BOARD;
    }
    int from = cellOf(first);
    int to = cellOf(second);
    if (terrain.code(from) < 0 || terrain.code(to) < 0) {
      return Refusal.NO_TILE;
    }
    if (from == to) {
      return Refusal.SAME_CELL;
    }
    if (!terrain.matches(from, to)) {
      return Refusal.FACES_DIFFER;
    }
    if (terrain.linked(from, to)) {
      return null;
    }
    return terrain.connected(from, to) ? Refusal.TOO_MANY_TURNS : Refusal.NO_PATH;
  }

  /**
   * Returns the path of a legal move, from its first cell to its second; nothing for an illegal
   * one. It has the fewest turns and, among those, the fewest steps. Ties are broken the same way
   * every time.
   */
  public static Optional<LinkPath> path(Board board, Move move) {
    return isLegal(board, move)
        ? Optional.of(Terrain.view(board).path(cellOf(move.first()), cellOf(move.second())))
        : Optional.empty();
  }

  /**
   * Plays a move: removes its tiles and lets the others fall, or refuses it. Costs {@link #path}
   * and {@link Board#removeUnchecked}, or {@link #refusal}.
   */
  public static Play play(Board board, Move move) {
    Terrain terrain = Terrain.view(board);
    Refusal refusal = refusal(terrain, move);
    return refusal != null
        ? new Play(board, refusal)
        : new Play(
            terrain.path(cellOf(move.first()), cellOf(move.second())), board.removeUnchecked(move));
  }

  /**
   * Plays moves in turn, each in the coordinates of the board as it then stands, up to the first
   * illegal one. Much faster than playing them one by one, since it makes no board in between.
   */
  public static Replay replay(Board board, List<Move> moves) {
    Terrain terrain = Terrain.fork(board);
    int played = 0;
    for (Move move : moves) {
      Refusal refusal = refusal(terrain, move);
      if (refusal != null) {
        return new Replay(terrain.toBoard(), played, refusal);
      }
      terrain.remove(MoveList.pack(move));
      played++;
    }
    return new Replay(terrain.toBoard(), played, null);
  }

  /**
   * Returns every legal move once, in row-major order of first cell and then of second, as an
   * unmodifiable list. With two turns or any number, the time is about linear in the cells and the
   * moves found; with another limit it makes one search for each tile beside an empty cell.
   */
  public static List<Move> all(Board board) {
    return new MoveList(MoveFinder.all(Terrain.view(board)));
  }

  /** Returns the first move of {@link #all}, usually at a small part of its cost. */
  public static Optional<Move> first(Board board) {
    return optional(MoveFinder.first(Terrain.view(board)));
  }

  /** Returns whether any move is legal. It stops at the first that it meets. */
  public static boolean exists(Board board) {
    return MoveFinder.exists(Terrain.view(board));
  }

  /** Returns whether tiles are left and no move is legal. Costs {@link #exists}. */
  public static boolean isStuck(Board board) {
    return !board.isCleared() && !exists(board);
  }

  /**
   * Returns the quick hint: the legal move that is easiest to see, by fewest turns, then fewest
   * steps, then row-major order. It may lose the game; the solver's hint does not. Costs about as
   * much as {@link #all}.
   */
  public static Optional<Move> simplest(Board board) {
    return optional(MoveFinder.simplest(Terrain.view(board)));
  }

  /**
   * Returns the tiles that this tile can be removed with now, in row-major order; none if there is
   * no tile. Takes time linear in the empty cells that it can reach.
   */
  public static List<Position> partners(Board board, Position tile) {
    ImmutableList.Builder<Position> partners = ImmutableList.builder();
    if (board.hasTile(tile)) {
      for (long packed : MoveFinder.movesOf(Terrain.view(board), cellOf(tile))) {
        Move move = MoveList.unpack(packed);
        partners.add(move.first().equals(tile) ? move.second() : move.first());
      }
    }
    return partners.build();
  }

  private static int cellOf(Position position) {
    return cell(position.row(), position.col());
  }

  private static Optional<Move> optional(long move) {
    return move == MoveFinder.NONE ? Optional.empty() : Optional.of(MoveList.unpack(move));
  }
}
