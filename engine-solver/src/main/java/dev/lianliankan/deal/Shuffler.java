package dev.lianliankan.deal;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.deal.internal.Versions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shuffles boards so that they can be won, to a target if asked, and says why where it cannot.
 * Immutable and thread-safe.
 *
 * <pre>{@code
 * Shuffle shuffle = Shuffler.standard().withLoosening().withTarget(Target.ofLooks(4).orEasier()).shuffle(board, seed);
 * }</pre>
 */
@Immutable
public final class Shuffler {
  private static final Shuffler STANDARD = new Shuffler(null, false);

  private final @Nullable Target target;
  private final boolean loosens;

  private Shuffler(@Nullable Target target, boolean loosens) {
    this.target = target;
    this.loosens = loosens;
  }

  /**
   * Returns the shuffler that only exchanges tiles. Ice, the height of each stack and all else
   * stay.
   */
  public static Shuffler standard() {
    return STANDARD;
  }

  /** Returns this shuffler steering toward a target, as {@link Dealer#withTarget} does. */
  public Shuffler withTarget(Target target) {
    return new Shuffler(checkNotNull(target), loosens);
  }

  /**
   * Returns this shuffler allowed to loosen a position that no exchange of tiles rescues, such as
   * the last two tiles in one stack. It takes layers off ice and crates, and lays tiles of stacks
   * out on empty cells, and keeps only those steps without which it finds no deal. If that is not
   * enough, it also breaks stones that shut tiles in.
   */
  public Shuffler withLoosening() {
    return new Shuffler(target, true);
  }

  /**
   * Shuffles a board under its own rules, at the cost of a deal; loosening costs some deals for
   * each step. The same shuffler, board and seed give the same shuffle in every release.
   *
   * @throws DealException if the tiles do not fall into matching pairs, if no winnable arrangement
   *     was found within a fixed number of attempts, or if the thread is interrupted
   */
  public Shuffle shuffle(Board board, long seed) {
    return DealException.translating(
        () -> new Shuffle(board, Versions.shuffle(board, target, loosens, seed), target));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shuffler that
        && loosens == that.loosens
        && Objects.equals(target, that.target);
  }

  @Override
  public int hashCode() {
    return Objects.hash(target, loosens);
  }

  @Override
  public String toString() {
    return "shuffler"
        + (loosens ? " that loosens" : "")
        + (target == null ? "" : ", for " + target);
  }
}
