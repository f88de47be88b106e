package dev.lianliankan.search.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.path.internal.WordLinks;

/** A mutable position that plays by all the rules, gravity included. It knows kinds, not faces. */
public abstract class Table {
  /** The unit of {@link #promise}. */
  public static final int WORTH_OF_A_MOVE = 16;

  Table() {}

  public static Table of(Board board) {
    return WordLinks.suits(board) ? new WordTable(board) : new GridTable(board);
  }

  /** A new table with this position. The two share scratch space, so keep them on one thread. */
  public abstract Table copy();

  /** Takes the position of a copy, which must then not be played on while this one is in use. */
  public abstract void load(Table source);

  public abstract int tileCount();

  /** Replaces the list by the legal moves, packed, each once and in no promised order. */
  public abstract void listMoves(LongList moves);

  /** Right after listing so many moves: how promising the position is, among those as full. */
  public abstract int promise(int moveCount);

  /** Plays a legal move. */
  public abstract void play(long move);

  /** The family of the tile on a cell. */
  public abstract int family(int cell);

  /** Replaces the list by words that are equal for two copies exactly when their positions are. */
  public abstract void writeKey(LongList key);

  /** Equal for equal positions. */
  public abstract long hash();

  /** About how many bytes a copy takes. */
  public abstract int footprint();

  /** About how many units of a meter's work one move list is. */
  public abstract int costOfMoves();
}
