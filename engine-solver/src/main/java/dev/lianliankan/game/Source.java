package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Layout;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.game.internal.EmbeddedBoard;
import dev.lianliankan.search.Solution;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a level's board comes from. A board with no known solution has one of no moves. */
@Immutable
final class Source {
  private final @Nullable Dealer dealer;
  private final @Nullable Solution fixed;

  /** With both a dealer and a board: the one seed that gives the board. */
  private final long keptSeed;

  /** The lines of a campaign file that made the dealer, which cannot tell its own settings. */
  private final @Nullable String recipe;

  private Source(
      @Nullable Dealer dealer, @Nullable Solution fixed, long keptSeed, @Nullable String recipe) {
    this.dealer = dealer;
    this.fixed = fixed;
    this.keptSeed = keptSeed;
    this.recipe = recipe;
  }

  static Source fixed(Solution solution) {
    return new Source(null, checkNotNull(solution), 0, null);
  }

  static Source dealt(Dealer dealer, @Nullable String recipe) {
    return new Source(checkNotNull(dealer), null, 0, recipe);
  }

  /** This board for this seed; for any other, its tiles dealt afresh on the same cells. */
  static Source kept(Solution deal, long seed) {
    Board board = deal.board();
    List<Face> tiles = Lists.transform(board.tiles(), tile -> board.faceAt(tile).get());
    Dealer dealer = Dealer.of(Layout.of(board)).withRules(board.rules()).withTiles(tiles);
    return new Source(dealer, deal, seed, null);
  }

  Solution open(long seed) {
    return dealer == null || (fixed != null && seed == keptSeed)
        ? requireNonNull(fixed)
        : dealer.deal(seed).solution();
  }

  /** Whether {@link #text} can say all of it. */
  boolean hasText() {
    return fixed != null || recipe != null;
  }

  /** The lines of a campaign file that read back as this. */
  String text() {
    if (fixed == null) {
      return requireNonNull(recipe);
    }
    return (dealer == null ? "" : "dealt-for: " + keptSeed + "\n") + EmbeddedBoard.format(fixed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Source that
        && keptSeed == that.keptSeed
        && Objects.equals(dealer, that.dealer)
        && Objects.equals(fixed, that.fixed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(dealer, fixed, keptSeed);
  }

  @Override
  public String toString() {
    return fixed == null
        ? String.valueOf(dealer)
        : "board of " + fixed.board().rows() + " x " + fixed.board().cols();
  }
}
