package dev.lianliankan.search.internal;

import dev.lianliankan.search.Proof;
import org.jspecify.annotations.Nullable;

/** What a search that ran to its end found: a solution, or that there is none. */
public final class SearchResult {
  private final long @Nullable [] solution;
  private final int[] trapped;
  private final @Nullable Proof proof;

  private SearchResult(long @Nullable [] solution, int[] trapped, @Nullable Proof proof) {
    this.proof = proof;
    this.solution = solution;
    this.trapped = trapped;
  }

  public static SearchResult solved(long[] moves) {
    return new SearchResult(moves, new int[0], null);
  }

  /** There is no solution, and the tiles on these cells, in order, can never leave. */
  public static SearchResult refuted(int... trapped) {
    return new SearchResult(null, trapped, null);
  }

  public long @Nullable [] solution() {
    return solution;
  }

  public int[] trapped() {
    return trapped;
  }

  public SearchResult withProof(@Nullable Proof proof) {
    return new SearchResult(solution, trapped, proof);
  }

  public @Nullable Proof proof() {
    return proof;
  }
}
