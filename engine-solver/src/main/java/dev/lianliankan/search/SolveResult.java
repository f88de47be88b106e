package dev.lianliankan.search;

import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A verdict with its evidence. Immutable and thread-safe; the accessors take constant time. */
@Immutable
public final class SolveResult {
  private final @Nullable Solution solution;
  private final @Nullable Obstacle obstacle;
  private final @Nullable Proof proof;
  private final long nodes;

  SolveResult(@Nullable Solution solution, @Nullable Obstacle obstacle, long nodes) {
    this(solution, obstacle, null, nodes);
  }

  SolveResult(
      @Nullable Solution solution, @Nullable Obstacle obstacle, @Nullable Proof proof, long nodes) {
    this.proof = proof;
    this.solution = solution;
    this.obstacle = obstacle;
    this.nodes = nodes;
  }

  /** Returns the verdict. */
  public Verdict verdict() {
    if (solution != null) {
      return Verdict.SOLVABLE;
    }
    return obstacle != null ? Verdict.UNSOLVABLE : Verdict.UNKNOWN;
  }

  /** Returns the moves that clear the board, exactly when it is solvable. */
  public Optional<Solution> solution() {
    return Optional.ofNullable(solution);
  }

  /** Returns why the board cannot be cleared, exactly when it is unsolvable. */
  public Optional<Obstacle> obstacle() {
    return Optional.ofNullable(obstacle);
  }

  /**
   * Returns a proof for {@link ProofChecker}, if the board is unsolvable, has neither gravity nor
   * sliding, and the solver was made {@linkplain Solver#withProofs with proofs}. It is also missing
   * where it outgrew the solver's memory; it is never cut short.
   */
  public Optional<Proof> proof() {
    return Optional.ofNullable(proof);
  }

  /** Returns how many {@linkplain Budget nodes} the search took. */
  public long nodes() {
    return nodes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SolveResult that
        && nodes == that.nodes
        && Objects.equals(solution, that.solution)
        && Objects.equals(obstacle, that.obstacle)
        && Objects.equals(proof, that.proof);
  }

  @Override
  public int hashCode() {
    return Objects.hash(solution, obstacle, proof, nodes);
  }

  @Override
  public String toString() {
    return verdict() + ", nodes " + nodes + (obstacle == null ? "" : ": " + obstacle);
  }
}
