package dev.lianliankan.deal.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How many cells get each kind of piece, beside those of the layout itself. */
@Immutable
public final class PieceCounts {
  public static final PieceCounts NONE = new PieceCounts(0, 0, 0, 0);

  public final int ice;
  public final int crates;
  public final int stones;
  public final int stacks;

  private PieceCounts(int ice, int crates, int stones, int stacks) {
    int least = Ints.min(ice, crates, stones, stacks);
    checkArgument(least >= 0, "A number of pieces must be 0 or more, not %s.", least);
    this.ice = ice;
    this.crates = crates;
    this.stones = stones;
    this.stacks = stacks;
  }

  public PieceCounts withIce(int ice) {
    return new PieceCounts(ice, crates, stones, stacks);
  }

  public PieceCounts withCrates(int crates) {
    return new PieceCounts(ice, crates, stones, stacks);
  }

  public PieceCounts withStones(int stones) {
    return new PieceCounts(ice, crates, stones, stacks);
  }

  public PieceCounts withStacks(int stacks) {
    return new PieceCounts(ice, crates, stones, stacks);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PieceCounts that
        && ice == that.ice
        && crates == that.crates
        && stones == that.stones
        && stacks == that.stacks;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ice, crates, stones, stacks);
  }

  @Override
  public String toString() {
    return "ice " + ice + ", crates " + crates + ", stones " + stones + ", stacks " + stacks;
  }
}
