package dev.lianliankan.core;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * The two cells whose tiles a player wants to remove. A move need not be legal, and the order in
 * which its cells are given does not matter. Moves sort by first cell, then by second. Immutable
 * and thread-safe.
 */
@Immutable
public final class Move implements Comparable<Move> {
  private final int firstRow;
  private final int firstCol;
  private final int secondRow;
  private final int secondCol;

  private Move(int firstRow, int firstCol, int secondRow, int secondCol) {
    this.firstRow = firstRow;
    this.firstCol = firstCol;
    this.secondRow = secondRow;
    this.secondCol = secondCol;
  }

  /** Returns the move between two positions. */
  public static Move of(Position one, Position other) {
    return of(one.row(), one.col(), other.row(), other.col());
  }

  /** Returns the move between two cells, counted from 0. */
  public static Move of(int row, int col, int otherRow, int otherCol) {
    return row < otherRow || (row == otherRow && col <= otherCol)
        ? new Move(row, col, otherRow, otherCol)
        : new Move(otherRow, otherCol, row, col);
  }

  /** Returns the cell that comes first, reading row by row. */
  public Position first() {
    return Position.of(firstRow, firstCol);
  }

  /** Returns the cell that comes second, reading row by row. */
  public Position second() {
    return Position.of(secondRow, secondCol);
  }

  @Override
  public int compareTo(Move other) {
    int byFirst = first().compareTo(other.first());
    return byFirst != 0 ? byFirst : second().compareTo(other.second());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move that
        && firstRow == that.firstRow
        && firstCol == that.firstCol
        && secondRow == that.secondRow
        && secondCol == that.secondCol;
  }

  @Override
  public int hashCode() {
    return first().hashCode() * 1_000_003 + second().hashCode();
  }

  @Override
  public String toString() {
    return first() + "-" + second();
  }
}
