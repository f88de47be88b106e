package dev.lianliankan.path;

import static dev.lianliankan.core.internal.MoveList.cell;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.path.internal.GridState;
import dev.lianliankan.path.internal.Legality;
import dev.lianliankan.path.internal.Links;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.SimplestMoves;
import dev.lianliankan.path.internal.TwoTurns;
import java.util.List;
import java.util.Optional;

/**
 * The legal moves of a board under its own rules. Every method is a pure function, and thread-safe.
 *
 * <p>With up to two turns, a question about one pair takes a few bit operations for each 64 cells
 * of the board's side. With more turns it may take time linear in the empty cells.
 */
public final class Moves {
  private Moves() {}

  /** Returns whether the move is legal. For a link of up to two turns it allocates nothing. */
  public static boolean isLegal(Board board, Move move) {
    if (move.isSlide()) {
      return Legality.isLegal(Links.view(board), move);
    }
    Position first = move.first();
    Position second = move.second();
    return isLegal(board, first.row(), first.col(), second.row(), second.col());
  }

  /** Returns whether the link between these cells, in either order and on or off the board, is. */
  public static boolean isLegal(Board board, int row, int col, int otherRow, int otherCol) {
    Grid grid = Storage.grid(board);
    if (!grid.contains(row, col) || !grid.contains(otherRow, otherCol)) {
      return false;
    }
    Rules rules = board.rules();
    if (rules.turns() == 2) {
      // Most pairs fail on the bits, which are cheaper to read than the faces.
      return TwoTurns.linked(grid, Links.margin(rules), row, col, otherRow, otherCol)
          && Legality.ofTiles(grid, Storage.palette(board), row, col, otherRow, otherCol) == null;
    }
    return Legality.ofTiles(grid, Storage.palette(board), row, col, otherRow, otherCol) == null
        && Links.linked(grid, rules, cell(row, col), cell(otherRow, otherCol));
  }

  /**
   * Returns why the move is not legal; nothing if it is. Telling "no path" from "too many turns"
   * takes time linear in the empty cells.
   */
  public static Optional<Refusal> refusal(Board board, Move move) {
    return Optional.ofNullable(Legality.refusal(Links.view(board), move));
  }

  /**
   * Returns the path of a legal move, from its first cell to its second; nothing for an illegal
   * one. It has the fewest turns and, among those, the fewest steps. Ties are broken the same way
   * every time. The path of a slide is its pusher, its stop and its partner.
   */
  public static Optional<LinkPath> path(Board board, Move move) {
    if (board.rules().turns() != 2 || move.isSlide()) {
      return isLegal(board, move)
          ? Optional.of(Links.view(board).path(MoveList.pack(move)))
          : Optional.empty();
    }
    // Finding the path is then the test of the link too.
    Grid grid = Storage.grid(board);
    int row = move.first().row();
    int col = move.first().col();
    int otherRow = move.second().row();
    int otherCol = move.second().col();
    return Legality.ofTiles(grid, Storage.palette(board), row, col, otherRow, otherCol) != null
        ? Optional.empty()
        : Optional.ofNullable(
            TwoTurns.path(grid, Links.margin(board.rules()), row, col, otherRow, otherCol));
  }

  /**
   * Like {@link #path}, where one step is no path: two tiles side by side get the best path round,
   * or nothing if the rules allow none. Takes time up to linear in the empty cells.
   */
  public static Optional<LinkPath> detour(Board board, Move move) {
    return path(board, move)
        .map(
            usual ->
                usual.length() > 1
                    ? usual
                    : Links.view(board).detour(cell(move.first()), cell(move.second())));
  }

  /**
   * Plays a move with all its effects, or refuses it. Costs {@link #path} and {@link
   * Board#removeUnchecked}, or {@link #refusal}.
   */
  public static Play play(Board board, Move move) {
    Links links = Links.view(board);
    Refusal refusal = Legality.refusal(links, move);
    return refusal != null
        ? new Play(board, refusal)
        : new Play(links.path(MoveList.pack(move)), board.removeUnchecked(move));
  }

  /**
   * Plays moves in turn, each in the coordinates of the board as it then stands, up to the first
   * illegal one. Much faster than playing them one by one, since it makes no board in between.
   */
  public static Replay replay(Board board, List<Move> moves) {
    GridState state = new GridState(board);
    int played = 0;
    for (Move move : moves) {
      Refusal refusal = Legality.refusal(state.links(), move);
      if (refusal != null) {
        return new Replay(state.toBoard(), played, refusal);
      }
      state.play(MoveList.pack(move));
      played++;
    }
    return new Replay(state.toBoard(), played, null);
  }

  /**
   * Returns every legal move once, in the order of {@link Move}, as an unmodifiable list. With two
   * turns or any number, the time is about linear in the cells and the moves found; with another
   * limit it makes one search for each tile beside an empty cell. On a large, open board with few
   * faces, the number of moves is quadratic in the tiles.
   */
  public static List<Move> all(Board board) {
    return new MoveList(MoveFinder.all(Links.view(board)));
  }

  /** Returns the first move of {@link #all}. On a large board that usually costs far less. */
  public static Optional<Move> first(Board board) {
    return optional(MoveFinder.first(Links.view(board)));
  }

  /** Returns whether any move is legal. It stops at the first that it meets. */
  public static boolean exists(Board board) {
    return MoveFinder.exists(Links.view(board));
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
    return optional(SimplestMoves.first(Links.view(board)));
  }

  /**
   * Returns the tiles that this tile can be removed with now, in row-major order; none if it cannot
   * be chosen. Takes time linear in the empty cells that it can reach, or with sliding in all
   * cells.
   */
  public static List<Position> partners(Board board, Position tile) {
    ImmutableSortedSet.Builder<Position> partners = ImmutableSortedSet.naturalOrder();
    if (board.cellAt(tile).canBeChosen()) {
      for (Move move : new MoveList(MoveFinder.movesOf(Links.view(board), cell(tile)))) {
        partners.add(move.first().equals(tile) ? move.second() : move.first());
      }
    }
    return partners.build().asList();
  }

  /**
   * Returns every legal move that removes these two tiles: their link, then the slides in which
   * {@code one} pushes, then those in which {@code other} does; along a row before along a column.
   * Costs {@link #isLegal}.
   */
  public static List<Move> between(Board board, Position one, Position other) {
    Position inRow = Position.of(one.row(), other.col());
    Position inCol = Position.of(other.row(), one.col());
    List<Move> ways =
        List.of(
            Move.of(one, other),
            Move.slide(one, other, inRow),
            Move.slide(one, other, inCol),
            Move.slide(other, one, inCol),
            Move.slide(other, one, inRow));
    return ImmutableList.copyOf(Iterables.filter(ways, move -> isLegal(board, move)));
  }

  private static Optional<Move> optional(long move) {
    return move == MoveFinder.NONE ? Optional.empty() : Optional.of(MoveList.unpack(move));
  }
}
