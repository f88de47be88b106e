package dev.lianliankan.path.internal.state;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.util.LongList;

/** A mutable position that plays by all the rules, gravity included. It knows kinds, not faces. */
public abstract class BoardState {
  BoardState() {}

  public static BoardState of(Board board) {
    return BitboardState.suits(board) ? new BitboardState(board) : new GridState(board);
  }

  /** A new state with this position. The two share scratch space, so keep them on one thread. */
  public abstract BoardState copy();

  /** Takes the position of a copy, which must then not be played on while this one is in use. */
  public abstract void load(BoardState source);

  public abstract int tileCount();

  /** The tiles that are neither frozen nor buried. */
  public abstract int choosableCount();

  /** Replaces the list by the legal moves, packed, each once and in no promised order. */
  public abstract void listMoves(LongList moves);

  /** Says that this state will meet the same positions often, so that it may keep their moves. */
  public void expectRepeats() {}

  /** Plays a legal move. */
  public final void play(long move) {
    play(move, ChangeListener.NONE);
  }

  /** Plays a legal move, and tells the listener each step; on plain tiles, at least each fall. */
  public abstract void play(long move, ChangeListener listener);

  /** The family of the tile on a cell. */
  public abstract int family(int cell);

  /** Replaces the list by words that are equal for two copies exactly when their positions are. */
  public abstract void writeKey(LongList key);

  /** About how many bytes a copy takes. */
  public abstract int footprint();

  /** About how many units of a meter's work one move list is. */
  public abstract int costOfMoves();
}
