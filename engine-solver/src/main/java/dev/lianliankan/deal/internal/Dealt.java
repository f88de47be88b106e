package dev.lianliankan.deal.internal;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a dealer made: a board with its solution, and the figures that it measured. */
@Immutable
public final class Dealt {
  public final int version;
  public final Solution solution;
  public final @Nullable WinRate winRate;
  public final OptionalDouble looks;

  public Dealt(int version, Solution solution, @Nullable WinRate winRate, OptionalDouble looks) {
    this.version = version;
    this.solution = solution;
    this.winRate = winRate;
    this.looks = looks;
  }

  public static Dealt unrated(int version, Solution solution) {
    return new Dealt(version, solution, null, OptionalDouble.empty());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dealt that
        && version == that.version
        && looks.equals(that.looks)
        && Objects.equals(winRate, that.winRate)
        && solution.equals(that.solution);
  }

  @Override
  public int hashCode() {
    return Objects.hash(version, solution, winRate, looks);
  }
}
