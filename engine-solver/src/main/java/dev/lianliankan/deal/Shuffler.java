package dev.lianliankan.deal;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.Solution;
import java.util.List;
import java.util.Optional;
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
  private static final Shuffler STANDARD = new Shuffler(Optional.empty(), false);

  @Immutable
  private record Fields(Optional<Target> target, boolean loosens) {}

  private final Fields fields;

  private Shuffler(Optional<Target> target, boolean loosens) {
    fields = new Fields(target, loosens);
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
    return new Shuffler(Optional.of(target), fields.loosens());
  }

  /**
   * Returns this shuffler allowed to loosen a position that no exchange of tiles rescues, such as
   * two last tiles that no path joins. It moves tiles to empty cells. Only if that is not enough
   * does it take layers off ice and crates. Stones and walls stay.
   *
   * <p>With up to ten tiles and no house rules, a position is loosened only if no exchange can win.
   * With more tiles the trial games are bounded, so a shuffle can loosen more than it needs to. It
   * is still refused where the tiles have no room, as for a stack of two between stones.
   */
  public Shuffler withLoosening() {
    return new Shuffler(fields.target(), true);
  }

  /**
   * Shuffles a board under its own rules. That costs about as much as a deal, and up to some dozen
   * deals where the tiles are hard to place. The same shuffler, board and seed give the same
   * shuffle. Where only the solver finds a way to win, another release can give another one.
   *
   * @throws DealException if the tiles do not fall into matching pairs, if no winnable arrangement
   *     was found within a fixed number of attempts, or if the thread is interrupted
   */
  public Shuffle shuffle(Board board, long seed) {
    return shuffle(Solution.of(board, ImmutableList.of()), seed);
  }

  /**
   * Shuffles the board of a known solution, which is then never refused or loosened. If no new way
   * to clear the board is found, the shuffle keeps these moves and deals the faces out to their
   * pairs afresh. Moves that do not clear the board are ignored.
   *
   * @throws DealException as {@link #shuffle(Board, long)} does
   */
  public Shuffle shuffle(Solution known, long seed) {
    Board board = known.board();
    Shuffling call = new Shuffling(board, null, fields.target(), seed);
    return new Shuffle(
        board, DealException.whenStopped(() -> call.clearable(known.moves(), fields.loosens())));
  }

  /**
   * Shuffles a level in play, so that it can be won under any house rules. Known moves that win it
   * from here, by its goal if it has one, serve as in {@link #shuffle(Solution, long)}.
   *
   * <p>Where no way to win is found, as with a fuse that is too short, or where the level has no
   * end, the shuffle leaves a legal move, and its solution has no moves. Without house rules, that
   * happens only if the tiles pair up and loosening was allowed and tried.
   *
   * @throws DealException if there is no such shuffle either, or if the thread is interrupted
   */
  public Shuffle shuffle(Situation now, List<Move> known, long seed) {
    return new Shuffle(
        now.board(),
        DealException.whenStopped(
            () -> Shuffling.playable(now, known, fields.target(), fields.loosens(), seed)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shuffler that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return "shuffler"
        + (fields.loosens() ? " that loosens" : "")
        + fields.target().map(target -> ", for " + target).orElse("");
  }
}
