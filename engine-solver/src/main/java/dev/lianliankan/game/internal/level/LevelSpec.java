package dev.lianliankan.game.internal.level;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.game.Level;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The content of a {@link Level}. */
@Immutable
public final class LevelSpec {
  public final BoardSource source;

  @SuppressWarnings("Immutable") // Only fresh copies are written to.
  public final LevelSettings settings;

  public LevelSpec(BoardSource source, LevelSettings settings) {
    this.source = source;
    this.settings = settings;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LevelSpec that
        && settings.equals(that.settings)
        && source.equals(that.source);
  }

  @Override
  public int hashCode() {
    return Objects.hash(source, settings);
  }
}
