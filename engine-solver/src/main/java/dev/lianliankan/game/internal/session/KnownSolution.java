package dev.lianliankan.game.internal.session;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.search.Solution;

/** Moves that are said to win from one position of a level's history. */
@Immutable
public final class KnownSolution {
  public final Solution solution;

  /** The {@link Step#number} of that position. */
  public final int step;

  public KnownSolution(Solution solution, int step) {
    this.solution = solution;
    this.step = step;
  }
}
