package dev.lianliankan.core.internal.util;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import java.util.AbstractList;
import java.util.RandomAccess;

/**
 * An unmodifiable list of moves at eight bytes each, since a solution may have two million.
 *
 * <p>A <em>cell</em> is a row and a column of the board packed into an int, and a <em>packed
 * move</em> is two cells in a long, the earlier one high. Both sort in row-major order.
 */
public final class MoveList extends AbstractList<Move> implements RandomAccess {
  private final long[] moves;

  /** Takes the array over. */
  public MoveList(long[] moves) {
    this.moves = moves;
  }

  public static int cell(int row, int col) {
    return row << 16 | col;
  }

  public static int cell(Position position) {
    return cell(position.row(), position.col());
  }

  public static int row(int cell) {
    return cell >> 16;
  }

  public static int col(int cell) {
    return cell & 0xffff;
  }

  public static Position position(int cell) {
    return Position.of(row(cell), col(cell));
  }

  public static long pack(int cell, int otherCell) {
    return (long) Math.min(cell, otherCell) << 32 | Math.max(cell, otherCell);
  }

  /** Packs a move whose cells are on a board. */
  public static long pack(Move move) {
    return pack(cell(move.first()), cell(move.second()));
  }

  public static int first(long move) {
    return (int) (move >> 32);
  }

  public static int second(long move) {
    return (int) move;
  }

  public static Move unpack(long move) {
    return Move.of(row(first(move)), col(first(move)), row(second(move)), col(second(move)));
  }

  @Override
  public Move get(int index) {
    return unpack(moves[index]);
  }

  @Override
  public int size() {
    return moves.length;
  }
}
