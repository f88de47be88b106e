package dev.lianliankan.path;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Effects;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Removal;
import dev.lianliankan.core.TileShift;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of {@link Moves#play}: all that a view needs to show the move, or why it was refused.
 * Immutable and thread-safe; the accessors take constant time.
 */
@Immutable
public final class Play {
  private final Board board;
  private final @Nullable LinkPath path;
  private final Effects effects;
  private final ImmutableList<TileShift> falls;
  private final @Nullable Refusal refusal;

  Play(LinkPath path, Removal removal) {
    this.board = removal.board();
    this.path = path;
    this.effects = removal.effects();
    this.falls = ImmutableList.copyOf(removal.falls());
    this.refusal = null;
  }

  Play(Board unchanged, Refusal refusal) {
    this.board = unchanged;
    this.path = null;
    this.effects = Effects.none();
    this.falls = ImmutableList.of();
    this.refusal = refusal;
  }

  /** Returns whether the tiles were removed. */
  public boolean isLegal() {
    return refusal == null;
  }

  /** Returns the board after the move and its falls; the same board if it was refused. */
  public Board board() {
    return board;
  }

  /** Returns the path to draw on the board as it was before; nothing if the move was refused. */
  public Optional<LinkPath> path() {
    return Optional.ofNullable(path);
  }

  /** Returns what slid, what was uncovered, which ice cracked or broke, and what fell. */
  public Effects effects() {
    return effects;
  }

  /**
   * Returns one shift for each top tile that fell, in row-major order of where it was. Crates and
   * stones are only in {@link #effects}.
   */
  public List<TileShift> falls() {
    return falls;
  }

  /** Returns why the move was refused; nothing if it was legal. */
  public Optional<Refusal> refusal() {
    return Optional.ofNullable(refusal);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Play that
        && refusal == that.refusal
        && Objects.equals(path, that.path)
        && effects.equals(that.effects)
        && board.equals(that.board);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, path, effects, refusal);
  }

  @Override
  public String toString() {
    return refusal != null ? "refused: " + refusal.description() : path + ", falls " + falls;
  }
}
