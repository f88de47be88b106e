package dev.lianliankan.game;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.LinkPath;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a {@link Scoring} may give points for. Immutable and thread-safe. */
@Immutable
public final class ScoreEvent {
  /** What happened. More kinds may be added, so give a {@code switch} a default. */
  public enum Kind {
    /** A pair was removed along a path. */
    PAIR,
    /** A pair was removed by a bomb. */
    BOMB,
    /** A hint was given. Undo takes back the points of every other kind, but not of this. */
    HINT,
    /** The board was shuffled, on request or automatically. */
    SHUFFLE,
    /** The level was cleared. This follows the event for its last pair. */
    CLEARED
  }

  private final Kind kind;
  private final GameState state;
  private final @Nullable LinkPath path;

  ScoreEvent(Kind kind, GameState state, @Nullable LinkPath path) {
    this.kind = kind;
    this.state = state;
    this.path = path;
  }

  /** Returns what happened. */
  public Kind kind() {
    return kind;
  }

  /** Returns the game just after it, with its streak and time left, but without these points. */
  public GameState state() {
    return state;
  }

  /** Returns the path of a {@link Kind#PAIR}. */
  public Optional<LinkPath> path() {
    return Optional.ofNullable(path);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScoreEvent that
        && kind == that.kind
        && Objects.equals(path, that.path)
        && state.equals(that.state);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, state, path);
  }

  @Override
  public String toString() {
    return kind + " in " + state;
  }
}
