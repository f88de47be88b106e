package dev.lianliankan.game;

import com.google.common.math.LongMath;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.SolveResult;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of an action, in enough detail to animate it. Show, in this order and where they are
 * present: the {@link #path} on the board of {@link #before}; the {@link #falls}, which lead to the
 * {@link #settledBoard}; the {@link #shifts} of a shuffle, which lead to the board of {@link
 * #state}. For an undo go the other way: the shifts, the falls, and then the tiles of the {@link
 * #move} come back. The new {@link GameState#status} tells whether to open a dialog.
 *
 * <p>Immutable and thread-safe; the accessors take constant time.
 */
@Immutable
public final class Outcome {
  /** What happened. More kinds may be added, so give a {@code switch} a default. */
  public enum Kind {
    /** The action was refused; see {@link Outcome#veto}. */
    REFUSED,
    /** A first tile was selected. */
    SELECTED,
    /** The selection was dropped. */
    DESELECTED,
    /** A pair was removed along a path. */
    MATCHED,
    /** A pair was removed without a path. */
    BOMBED,
    /** A hint was given; see {@link Outcome#move} and {@link Outcome#safety}. */
    HINTED,
    /** The solver was asked; see {@link Outcome#solveResult}. */
    SOLVE_ANSWERED,
    /** The board was shuffled on request. */
    SHUFFLED,
    /** One step was taken back. */
    UNDONE,
    /** One step was taken again. */
    REDONE,
    /** The game went back to a winnable position. Draw its board afresh. */
    REWOUND,
    /** The game was paused. */
    PAUSED,
    /** The pause ended. */
    RESUMED,
    /** Time, hints or shuffles were granted. */
    GRANTED,
    /** The game goes on after time was up. */
    CONTINUED,
    /** The level began again. Draw its board afresh. */
    RESTARTED,
    /** The next level began. Draw its board afresh. */
    LEVEL_STARTED
  }

  private final Kind kind;
  private final GameState before;
  private final GameState state;
  private final Motion motion;
  private final @Nullable Veto veto;
  private final @Nullable Refusal refusal;
  private final @Nullable Safety safety;
  private final @Nullable SolveResult result;

  private Outcome(
      Kind kind,
      Session before,
      Session after,
      Motion motion,
      @Nullable Vetoed vetoed,
      @Nullable Plan plan) {
    this.kind = kind;
    this.before = new GameState(before);
    this.state = new GameState(after);
    this.motion = motion;
    this.veto = vetoed == null ? null : vetoed.veto;
    this.refusal = vetoed == null ? null : vetoed.refusal;
    this.safety = plan != null && kind == Kind.HINTED ? plan.action.safety() : null;
    this.result = plan == null ? null : plan.result;
  }

  static Outcome refused(Vetoed vetoed, Session before, Session after) {
    Board board = after.frame.board;
    Motion motion =
        vetoed.move == null ? Motion.none(board) : Motion.pointingAt(board, vetoed.move);
    return new Outcome(Kind.REFUSED, before, after, motion, vetoed, null);
  }

  static Outcome of(Kind kind, Session before, Session after) {
    return new Outcome(kind, before, after, Motion.none(after.frame.board), null, null);
  }

  static Outcome of(Plan plan, @Nullable Action sequel, Session before, Session after) {
    Kind kind = kindOf(plan.action.type);
    Board board = after.frame.board;
    Board unshuffled = kind == Kind.GRANTED ? before.frame.board : after.start.board;
    Motion motion =
        switch (kind) {
          case MATCHED, BOMBED, SHUFFLED, REDONE -> Motion.into(after.frame);
          case UNDONE -> Motion.into(before.frame).reversed();
          case HINTED -> Motion.pointingAt(board, plan.action.move());
          default ->
              sequel != null && sequel.hasBoard()
                  ? Motion.shuffle(unshuffled, board)
                  : Motion.none(board);
        };
    return new Outcome(kind, before, after, motion, null, plan);
  }

  private static Kind kindOf(Action.Type type) {
    return switch (type) {
      case START -> Kind.LEVEL_STARTED;
      case MOVE -> Kind.MATCHED;
      case BOMB -> Kind.BOMBED;
      case HINT -> Kind.HINTED;
      case SOLVE -> Kind.SOLVE_ANSWERED;
      case SHUFFLE, NO_SHUFFLE -> Kind.SHUFFLED;
      case UNDO -> Kind.UNDONE;
      case REDO -> Kind.REDONE;
      case REWIND -> Kind.REWOUND;
      case RESTART -> Kind.RESTARTED;
      case GRANT_TIME, GRANT_HINTS, GRANT_SHUFFLES -> Kind.GRANTED;
      case CONTINUE -> Kind.CONTINUED;
    };
  }

  /** Returns what happened. */
  public Kind kind() {
    return kind;
  }

  /** Returns whether the action was refused. */
  public boolean isRefused() {
    return veto != null;
  }

  /** Returns why the action was refused, if it was. */
  public Optional<Veto> veto() {
    return Optional.ofNullable(veto);
  }

  /** Returns what is wrong with the tiles, exactly when the veto is {@link Veto#ILLEGAL_MOVE}. */
  public Optional<Refusal> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** Returns the game just before the action. */
  public GameState before() {
    return before;
  }

  /** Returns the game just after the action, and after any automatic shuffle. */
  public GameState state() {
    return state;
  }

  /** Returns the pair that was removed, put back, hinted at or refused as an illegal move. */
  public Optional<Move> move() {
    return Optional.ofNullable(motion.move);
  }

  /** Returns the path of that pair from {@link Move#first}, unless it was refused or bombed. */
  public Optional<LinkPath> path() {
    return Optional.ofNullable(motion.path);
  }

  /** Returns one shift for each tile that fell, or that an undo lifted back. */
  public List<TileShift> falls() {
    return motion.falls;
  }

  /** Returns the board between the falls and the shuffle. */
  public Board settledBoard() {
    return motion.settled;
  }

  /**
   * Returns whether a shuffle was made or taken back. After a match, a bomb, a grant or the start
   * of a level it was automatic.
   */
  public boolean isShuffled() {
    return motion.shuffled;
  }

  /** Returns one shift for each tile that the shuffle, or its undoing, moved. */
  public List<TileShift> shifts() {
    return motion.shifts;
  }

  /** Returns the change in the score. For a level's last pair it includes the bonus for time. */
  public long points() {
    return LongMath.saturatedSubtract(state.score(), before.score());
  }

  /** Returns whether the board can be cleared after the move of a hint, exactly for a hint. */
  public Optional<Safety> safety() {
    return Optional.ofNullable(safety);
  }

  /** Returns the verdict and any solution, exactly when the kind is {@link Kind#SOLVE_ANSWERED}. */
  public Optional<SolveResult> solveResult() {
    return Optional.ofNullable(result);
  }

  private List<@Nullable Object> parts() {
    return Arrays.<@Nullable Object>asList(
        kind, veto, refusal, safety, result, motion.move, motion.shifts, before, state);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    if (veto != null) {
      return "refused: " + (refusal == null ? veto.description() : refusal.description());
    }
    return kind + (motion.move == null ? "" : " " + motion.move) + ", now " + state;
  }
}
