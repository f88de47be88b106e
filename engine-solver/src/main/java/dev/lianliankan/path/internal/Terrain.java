package dev.lianliankan.path.internal;

import static dev.lianliankan.core.internal.MoveList.col;
import static dev.lianliankan.core.internal.MoveList.row;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.BitLines;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A grid with its faces and rules, and the scratch space to search it. For one thread. */
public final class Terrain {
  private final Grid grid;
  private final Palette palette;
  private final Rules rules;
  private final int margin;
  private @Nullable Flood flood;
  private @Nullable LongConsumer workListener;

  public Terrain(Grid grid, Palette palette, Rules rules) {
    this.grid = grid;
    this.palette = palette;
    this.rules = rules;
    margin = margin(rules);
  }

  /** The board's own cells, which must only be read. */
  public static Terrain view(Board board) {
    return new Terrain(Storage.grid(board), Storage.palette(board), board.rules());
  }

  /** A copy of the board's cells, to play on. */
  public static Terrain fork(Board board) {
    return new Terrain(Storage.grid(board).fork(), Storage.palette(board), board.rules());
  }

  /** The bits at each end of a line that paths may not use: the ring, if the border is closed. */
  public static int margin(Rules rules) {
    return rules.border() == Border.OPEN ? 0 : 1;
  }

  /** Tells a listener the work of each search with over two turns. It may throw to end a scan. */
  @CanIgnoreReturnValue
  public Terrain reportingTo(@Nullable LongConsumer listener) {
    workListener = listener;
    return this;
  }

  /** The same cells under another turn limit. */
  public Terrain withTurns(int turns) {
    return new Terrain(grid, palette, rules.withTurns(turns)).reportingTo(workListener);
  }

  public int margin() {
    return margin;
  }

  /** The board as it stands. Nothing may be removed from this terrain afterwards. */
  public Board toBoard() {
    return Storage.board(grid, palette, rules);
  }

  public Grid grid() {
    return grid;
  }

  public Palette palette() {
    return palette;
  }

  public Rules rules() {
    return rules;
  }

  public int code(int cell) {
    return grid.code(row(cell), col(cell));
  }

  /** Whether the tiles on two cells match. */
  public boolean matches(int cell, int other) {
    return palette.matches(
        grid.occupant(row(cell), col(cell)), grid.occupant(row(other), col(other)));
  }

  /** Whether a move, which may name any cells at all, is legal. */
  public boolean isLegal(Move move) {
    Position first = move.first();
    Position second = move.second();
    int cell = MoveList.cell(first.row(), first.col());
    int other = MoveList.cell(second.row(), second.col());
    return grid.codeOrEmpty(first.row(), first.col()) >= 0
        && grid.codeOrEmpty(second.row(), second.col()) >= 0
        && cell != other
        && matches(cell, other)
        && linked(cell, other);
  }

  /** Whether a path can leave the cell. If not, it links to its neighbours only. */
  public boolean isExposed(int cell) {
    int row = row(cell) + 1;
    int col = col(cell) + 1;
    BitLines rows = grid.byRow();
    return (row > margin && !rows.get(row - 1, col))
        || (col > margin && !rows.get(row, col - 1))
        || (row <= grid.rows() - margin && !rows.get(row + 1, col))
        || (col <= grid.cols() - margin && !rows.get(row, col + 1));
  }

  /** Whether a path within the turn limit joins two tiles, whatever their faces. */
  public boolean linked(int cell, int other) {
    return linkedWithinTwoTurns(grid, rules, cell, other)
        || (rules.turns() > 2 && find(cell, tile -> tile == other) >= 0);
  }

  /** {@link Flood#find} within the turn limit. */
  public int find(int cell, IntPredicate test) {
    long before = flood().work();
    int found = flood().find(cell, rules.turns(), test);
    if (workListener != null && rules.turns() > 2 && !WordLinks.fits(grid)) {
      workListener.accept(flood().work() - before);
    }
    return found;
  }

  /** {@link #linked(int, int)} without a terrain. It allocates only for more than two turns. */
  public static boolean linked(Grid grid, Rules rules, int cell, int other) {
    return linkedWithinTwoTurns(grid, rules, cell, other)
        || (rules.turns() > 2
            && reaches(new Flood(grid, margin(rules)), cell, rules.turns(), other));
  }

  private static boolean linkedWithinTwoTurns(Grid grid, Rules rules, int cell, int other) {
    return rules.turns() >= 2
        ? TwoTurns.linked(grid, margin(rules), row(cell), col(cell), row(other), col(other))
        : TwoTurns.linkedDirectly(
            grid, rules.turns() == 1, row(cell), col(cell), row(other), col(other));
  }

  /** Whether a path with any number of turns joins two tiles. */
  public boolean connected(int cell, int other) {
    return reaches(flood(), cell, Rules.ANY_TURNS, other);
  }

  private static boolean reaches(Flood flood, int cell, int turns, int target) {
    return flood.find(cell, turns, tile -> tile == target) >= 0;
  }

  /** The best path between two tiles that are linked. */
  public LinkPath path(int cell, int other) {
    LinkPath path = TwoTurns.path(grid, margin, row(cell), col(cell), row(other), col(other));
    return path != null
        ? path
        : requireNonNull(
            TurnSearch.path(
                grid, margin, rules.turns(), row(cell), col(cell), row(other), col(other)));
  }

  /** Plays a move, which may name any cells at all, if it is legal. Returns whether it was. */
  public boolean tryPlay(Move move) {
    boolean legal = isLegal(move);
    if (legal) {
      remove(MoveList.pack(move));
    }
    return legal;
  }

  /** Takes the two tiles of a packed move off, and lets the others fall. */
  public void remove(long move) {
    remove(move, null);
  }

  /** The same, telling the listener each fall. */
  public void remove(long move, Grid.@Nullable FallListener listener) {
    grid.clear(row(MoveList.first(move)), col(MoveList.first(move)));
    grid.clear(row(MoveList.second(move)), col(MoveList.second(move)));
    grid.settle(rules.gravity(), listener);
  }

  public Flood flood() {
    if (flood == null) {
      flood = new Flood(grid, margin);
    }
    return flood;
  }
}
