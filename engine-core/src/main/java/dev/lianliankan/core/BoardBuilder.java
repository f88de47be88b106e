package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes a {@link Board} cell by cell, each in constant time. A cell off the board is refused with
 * an {@link IllegalArgumentException}. It can go on after {@link #build}. Not thread-safe.
 */
public final class BoardBuilder {
  private final List<Face> faces = new ArrayList<>();
  private final Map<Face, Integer> codes = new HashMap<>();
  private Grid grid;
  private Rules rules;

  BoardBuilder(int rows, int cols) {
    this(new Grid(rows, cols), List.of(), Rules.classic());
  }

  BoardBuilder(Grid grid, List<Face> faces, Rules rules) {
    this.grid = grid;
    this.rules = rules;
    faces.forEach(this::codeOf);
  }

  /** Puts a tile on the cell, in place of whatever was there. */
  @CanIgnoreReturnValue
  public BoardBuilder tile(int row, int col, Face face) {
    return put(row, col, codeOf(checkNotNull(face)));
  }

  /** Makes the cell a wall. */
  @CanIgnoreReturnValue
  public BoardBuilder wall(int row, int col) {
    return put(row, col, Grid.WALL);
  }

  /** Makes the cell empty. */
  @CanIgnoreReturnValue
  public BoardBuilder empty(int row, int col) {
    return put(row, col, Grid.EMPTY);
  }

  /** Sets the rules. */
  @CanIgnoreReturnValue
  public BoardBuilder rules(Rules rules) {
    this.rules = checkNotNull(rules);
    return this;
  }

  /** Returns the board, in time linear in its faces. */
  public Board build() {
    Board board = new Board(grid, new Palette(faces, rules.matching()), rules);
    grid = grid.fork();
    return board;
  }

  private BoardBuilder put(int row, int col, int code) {
    if (!grid.contains(row, col)) {
      throw new IllegalArgumentException(
          Position.of(row, col)
              + " is off the board of "
              + grid.rows()
              + " x "
              + grid.cols()
              + ".");
    }
    grid.put(row, col, code);
    return this;
  }

  @CanIgnoreReturnValue
  private int codeOf(Face face) {
    Integer code = codes.get(face);
    if (code == null) {
      code = faces.size();
      codes.put(face, code);
      faces.add(face);
    }
    return code;
  }
}
