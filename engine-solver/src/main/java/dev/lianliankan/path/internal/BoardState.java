package dev.lianliankan.path.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.ChangeListener;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.path.Situation;
import java.util.function.LongConsumer;

/** A mutable position that plays by all the rules, and that every search of positions uses. */
public abstract class BoardState {

  /** A position lists no more moves than this, which keeps a search within its stated memory. */
  public static final int MOST_MOVES = 1 << 20;

  /** Tells the listener the work of long searches for moves. It may throw to end one. */
  public static BoardState of(Board board, LongConsumer workListener) {
    BoardState tuned = BitboardState.ifSuited(board);
    return tuned != null ? tuned : new GridState(board, workListener);
  }

  /** The same for a level, which may have a goal and house rules. */
  public static BoardState of(Situation start, LongConsumer workListener) {
    if (start.hasHouseRules()) {
      return new SituationState(start, workListener);
    }
    return start.toCollect().isEmpty()
        ? of(start.board(), workListener)
        : new CollectingState(start.board(), start.toCollect(), workListener);
  }

  public boolean isWon() {
    return tileCount() == 0;
  }

  /**
   * The number of moves after which a random game from here is given up. A game reaches it only if
   * a house rule adds tiles.
   */
  public int longestGame() {
    return (tileCount() + 1) / 2;
  }

  /** A new state with this position. Keep the two on one thread. */
  public abstract BoardState copy();

  /**
   * Takes on the position of another copy of this state. The two may then share storage, so do not
   * play on the source while this one is in use.
   */
  public abstract void load(BoardState source);

  public abstract int tileCount();

  /** The tiles that are neither frozen nor buried. */
  public abstract int choosableCount();

  /**
   * Replaces the list by the legal moves, packed, each once and in order. Returns false, and only
   * some, if they are over {@link #MOST_MOVES}.
   */
  @CanIgnoreReturnValue
  public abstract boolean listMoves(LongList moves);

  /** Follows the moves that {@link #listMoves} would give, which can be quicker. */
  public abstract LegalMoves legalMoves();

  /** Plays a legal move. */
  public final void play(long move) {
    play(move, ChangeListener.NONE);
  }

  /** Plays a legal move, and tells the listener at least each slide, removal and fall. */
  public abstract void play(long move, ChangeListener listener);

  /** The family of the tile on a cell. */
  public abstract int family(int cell);

  /** A hash that is equal for two copies whose keys are. */
  public abstract long hash();

  /**
   * Replaces the list by words that are equal for two copies only if their positions play alike.
   */
  public abstract void writeKey(LongList key);

  /** About how many bytes a copy takes. */
  public abstract int footprint();

  /** About how many units of a meter's work one move list is. */
  public abstract int costOfMoves();

  /** About how many units of a meter's work one move is. */
  public abstract int costOfPlay();
}
