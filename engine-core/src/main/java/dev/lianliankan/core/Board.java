package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.internal.grid.BoardAccess;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.rules.Transition;
import dev.lianliankan.core.internal.util.MoveList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells, each empty, a wall or a tile, together with the rules it is played by. Any
 * board is a legal value, also one that cannot be cleared.
 *
 * <p>Immutable and thread-safe. A board shares its storage with the board it came from, so keeping
 * every board of a game for undo is cheap. Boards are equal when their cells and rules are; {@code
 * equals}, {@code hashCode} and {@code toString} take time linear in the cells.
 */
@Immutable
public final class Board {
  /** The most rows, and the most columns, that a board may have. */
  public static final int MAX_SIDE = 2048;

  static {
    BoardAccess.register(new Access());
  }

  @SuppressWarnings("Immutable") // Only forks of it are written to.
  private final Grid grid;

  @SuppressWarnings("Immutable") // Its arrays are never written to.
  private final Palette palette;

  private final Rules rules;

  Board(Grid grid, Palette palette, Rules rules) {
    this.grid = grid;
    this.palette = palette;
    this.rules = rules;
  }

  /**
   * Returns a builder whose cells are all empty, with the classic rules.
   *
   * @throws IllegalArgumentException unless both sides are from 1 to {@link #MAX_SIDE}
   */
  public static BoardBuilder builder(int rows, int cols) {
    return new BoardBuilder(rows, cols);
  }

  /**
   * Returns the board of a game's own array, with the classic rules. Each id but {@code emptyId}
   * becomes a face whose {@link Face#id} it is. The array is [row][col], and is copied. Leave out
   * any ring of empty cells round it: the open border is that ring, and tiles would fall into
   * yours. Linear in the cells.
   *
   * @throws IllegalArgumentException if the array is empty, ragged or too large
   */
  public static Board fromIds(int[][] ids, int emptyId) {
    return BoardArrays.fromIds(ids, emptyId, emptyId);
  }

  /**
   * Like {@link #fromIds(int[][], int)}, with walls where the id is {@code wallId}.
   *
   * @throws IllegalArgumentException also if the two special ids are the same
   */
  public static Board fromIds(int[][] ids, int emptyId, int wallId) {
    checkArgument(emptyId != wallId, "Empty cells and walls need different ids.");
    return BoardArrays.fromIds(ids, emptyId, wallId);
  }

  /**
   * Returns the board of a game's own strings, with the classic rules. A null, "" or "." is empty
   * and "#" is a wall; to use those as faces, take {@link #builder}. Linear in the cells.
   *
   * @throws IllegalArgumentException if the array is empty, ragged or too large
   */
  public static Board fromStrings(@Nullable String[][] cells) {
    return BoardArrays.fromStrings(cells);
  }

  /**
   * Returns a new array of the faces' ids, for a board without walls. Linear in the cells.
   *
   * @throws IllegalArgumentException if the board has a wall, or a face whose id is {@code emptyId}
   * @throws IllegalStateException if a face {@linkplain Face#hasId has no id}
   */
  public int[][] toIds(int emptyId) {
    return BoardArrays.toIds(this, emptyId, emptyId);
  }

  /** Like {@link #toIds(int)}, with {@code wallId} for each wall. No face may have that id. */
  public int[][] toIds(int emptyId, int wallId) {
    checkArgument(emptyId != wallId, "Empty cells and walls need different ids.");
    return BoardArrays.toIds(this, emptyId, wallId);
  }

  /** Returns a new array of the faces' texts, "." for empty and "#" for a wall. Linear. */
  public String[][] toStrings() {
    return BoardArrays.toStrings(this);
  }

  /** Returns a builder that starts from these cells and rules. Linear in the cells. */
  public BoardBuilder toBuilder() {
    return new BoardBuilder(grid.fork(), palette.faces(), rules);
  }

  /** Returns the number of rows. */
  public int rows() {
    return grid.rows();
  }

  /** Returns the number of columns. */
  public int cols() {
    return grid.cols();
  }

  /** Returns the rules that this board is played by. */
  public Rules rules() {
    return rules;
  }

  /**
   * Returns the same cells under other rules. Nothing falls. The matching is replaced too, so to
   * keep a word board's pairs, start from {@link #rules}. A deal can be won only under the rules
   * that it was dealt for. Linear in the faces.
   */
  public Board withRules(Rules rules) {
    boolean sameMatching = rules.matching().equals(this.rules.matching());
    return new Board(
        grid, sameMatching ? palette : new Palette(palette.faces(), rules.matching()), rules);
  }

  /** Returns whether the position is one of this board's cells. */
  public boolean contains(Position position) {
    return grid.contains(position.row(), position.col());
  }

  /** Returns the face of the tile there; nothing for an empty cell, a wall or off the board. */
  public Optional<Face> faceAt(int row, int col) {
    int code = grid.codeOrEmpty(row, col);
    return code < 0 ? Optional.empty() : Optional.of(palette.face(code));
  }

  /** Returns the face of the tile there; nothing for an empty cell, a wall or off the board. */
  public Optional<Face> faceAt(Position position) {
    return faceAt(position.row(), position.col());
  }

  /** Returns whether a tile is there; false off the board. */
  public boolean hasTile(int row, int col) {
    return grid.codeOrEmpty(row, col) >= 0;
  }

  /** Returns whether a tile is there; false off the board. */
  public boolean hasTile(Position position) {
    return hasTile(position.row(), position.col());
  }

  /** Returns whether a wall is there; false off the board. */
  public boolean isWall(int row, int col) {
    return grid.codeOrEmpty(row, col) == Grid.WALL;
  }

  /** Returns whether a wall is there; false off the board. */
  public boolean isWall(Position position) {
    return isWall(position.row(), position.col());
  }

  /** Returns the number of tiles. */
  public int tileCount() {
    return grid.tileCount();
  }

  /** Returns whether no tile is left. */
  public boolean isCleared() {
    return grid.tileCount() == 0;
  }

  /** Returns where the tiles are, in row-major order. Linear in the cells. */
  public List<Position> tiles() {
    ImmutableList.Builder<Position> tiles = ImmutableList.builderWithExpectedSize(tileCount());
    grid.forEachTile((row, col, code) -> tiles.add(Position.of(row, col)));
    return tiles.build();
  }

  /**
   * Returns the other tiles that match this one, linked or not, in row-major order; none if there
   * is no tile. Linear in the cells.
   */
  public List<Position> tilesMatching(Position tile) {
    int own = grid.codeOrEmpty(tile.row(), tile.col());
    ImmutableList.Builder<Position> matching = ImmutableList.builder();
    grid.forEachTile(
        (row, col, code) -> {
          if (own >= 0 && palette.matches(own, code) && !tile.equals(Position.of(row, col))) {
            matching.add(Position.of(row, col));
          }
        });
    return matching.build();
  }

  /** Returns how many tiles show each face, in row-major order of first sight. Linear. */
  public Map<Face, Integer> faceCounts() {
    Map<Face, Integer> counts = new LinkedHashMap<>();
    grid.forEachTile((row, col, code) -> counts.merge(palette.face(code), 1, Integer::sum));
    return Collections.unmodifiableMap(counts);
  }

  /**
   * Takes two tiles off and lets the rest fall, <em>without</em> asking whether they match or are
   * linked. A player's move goes through the solver's {@code Moves.play}. Takes time linear in the
   * board's side and in the tiles that fall.
   *
   * @throws IllegalArgumentException unless the move names two different tiles
   */
  public Removal removeUnchecked(Move move) {
    Position first = move.first();
    Position second = move.second();
    checkArgument(
        hasTile(first) && hasTile(second) && !first.equals(second),
        "The move %s does not name two different tiles.",
        move);
    Grid next = grid.fork();
    FallLog log = new FallLog();
    Transition.play(next, palette, rules, MoveList.pack(move), log);
    return new Removal(new Board(next, palette, rules), log.shifts(next, palette));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Board that
            && rows() == that.rows()
            && cols() == that.cols()
            && tileCount() == that.tileCount()
            && rules.equals(that.rules)
            && hasCellsOf(that));
  }

  private boolean hasCellsOf(Board that) {
    for (int row = 0; row < rows(); row++) {
      for (int col = 0; col < cols(); col++) {
        int mine = grid.code(row, col);
        int theirs = that.grid.code(row, col);
        boolean same =
            (mine < 0 || theirs < 0)
                ? mine == theirs
                : palette.face(mine).equals(that.palette.face(theirs));
        if (!same) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = rules.hashCode() * 31 + cols();
    for (int row = 0; row < rows(); row++) {
      for (int col = 0; col < cols(); col++) {
        int code = grid.code(row, col);
        hash = hash * 31 + (code < 0 ? code : palette.face(code).hashCode());
      }
    }
    return hash;
  }

  /** Draws the cells for a log or a failed test. To store a board, use the text format. */
  @Override
  public String toString() {
    String heading = rules.equals(Rules.classic()) ? "" : "// " + rules + "\n";
    return heading + BoardArrays.draw(toStrings());
  }

  private static final class Access extends BoardAccess {
    @Override
    public Grid grid(Board board) {
      return board.grid;
    }

    @Override
    public Palette palette(Board board) {
      return board.palette;
    }

    @Override
    public Board board(Grid grid, Palette palette, Rules rules) {
      return new Board(grid, palette, checkNotNull(rules));
    }
  }
}
