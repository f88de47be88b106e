package dev.lianliankan.path;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of {@link Moves#replay}. Immutable and thread-safe; the accessors take constant time.
 */
@Immutable
public final class Replay {
  private final Board board;
  private final int played;
  private final @Nullable Refusal refusal;

  Replay(Board board, int played, @Nullable Refusal refusal) {
    this.board = board;
    this.played = played;
    this.refusal = refusal;
  }

  /** Returns the board after the legal moves. */
  public Board board() {
    return board;
  }

  /** Returns how many moves were legal, which is also the index of the refused one, if any. */
  public int played() {
    return played;
  }

  /** Returns why the replay stopped early; nothing if every move was legal. */
  public Optional<Refusal> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** Returns whether every move was legal and no tile is left. */
  public boolean isSolution() {
    return refusal == null && board.isCleared();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Replay that
        && played == that.played
        && refusal == that.refusal
        && board.equals(that.board);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, played, refusal);
  }

  @Override
  public String toString() {
    String end = refusal != null ? refusal.description() : board.tileCount() + " tiles left";
    return played + " moves played, then " + end;
  }
}
