package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Shuffle;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/**
 * A game in progress. Each action returns an {@link Outcome}; one that the rules do not allow now
 * is refused with a {@link Veto}, and costs nothing. The clock starts when the game is made.
 *
 * <p><b>Threads.</b> Any thread may call any method at any time, and none waits for another
 * thread's search or deal. Each action takes effect at one instant. Those marked <em>slow</em> do
 * their work first, with the clock running, and belong off a UI thread, which can go on calling
 * {@link #state} and the other actions. If one of those comes first, the slow action starts over on
 * the new position; if the game was paused or time ran out, it is refused. Interrupt its thread to
 * cancel it.
 *
 * <p>The other actions cost about one move, and a {@link Shuffle} if they leave the board stuck.
 */
public final class Game {
  private final GameOptions options;
  private final LiveSession live;

  Game(Session session, GameOptions options) {
    this.options = options;
    this.live = new LiveSession(session, options);
  }

  /**
   * Starts a game on this board, on the terms of a new {@link Level} and with the seed 0 for its
   * shuffles. A board with no legal move is shuffled at once, so draw that of {@link #state}.
   */
  public static Game of(Board board) {
    return of(Level.of(board), 0);
  }

  /** Starts a game on the dealer's board for this seed, on the terms of a new level. Slow. */
  public static Game of(Dealer dealer, long seed) {
    return of(Level.of(dealer), seed);
  }

  /** Starts a game of one level, with the default options. Slow if the level is dealt. */
  public static Game of(Level level, long seed) {
    return of(level, seed, GameOptions.defaults());
  }

  /** Starts a game of one level. Slow if the level is dealt. */
  public static Game of(Level level, long seed, GameOptions options) {
    return of(Campaign.of(level), seed, options);
  }

  /** Starts a campaign, with the default options. Slow if its first level is dealt. */
  public static Game of(Campaign campaign, long seed) {
    return of(campaign, seed, GameOptions.defaults());
  }

  /**
   * Starts a campaign. The seed settles every deal and shuffle, in every release. Slow if the first
   * level is dealt.
   *
   * @throws DealException from this and the other factories, if the level cannot be dealt or the
   *     thread is interrupted in the deal
   * @throws CancellationException if it is interrupted in shuffling a board that starts stuck
   */
  public static Game of(Campaign campaign, long seed, GameOptions options) {
    Action start = Planner.start(campaign, seed, 0);
    Session session = Rulebook.begin(campaign, seed, start, options.scoring());
    try {
      Action sequel = Planner.sequel(session);
      return new Game(
          sequel == null ? session : Rulebook.apply(session, sequel, options.scoring()), options);
    } catch (Vetoed interrupted) {
      throw new CancellationException("The first shuffle was interrupted.");
    }
  }

  /** Starts another game of this campaign with these options. This one is untouched. Slow. */
  public Game another(long seed) {
    return of(campaign(), seed, options);
  }

  /** Returns the game as it stands now, in constant time. It is here that time is seen to be up. */
  public GameState state() {
    return new GameState(live.now());
  }

  /** Returns the levels of this game. */
  public Campaign campaign() {
    return live.now().campaign;
  }

  /** Returns the seed that this game was started with. */
  public long seed() {
    return live.now().seed;
  }

  /**
   * Takes a click on a cell. It selects a first tile, deselects the selected one, or plays the two.
   * If they make no legal move, that is refused and the new tile becomes the selection: the only
   * refusal that changes anything. A click on no tile is refused, and keeps the selection.
   */
  @CanIgnoreReturnValue
  public Outcome select(Position cell) {
    return live.select(checkNotNull(cell));
  }

  /** Drops the selection. */
  @CanIgnoreReturnValue
  public Outcome deselect() {
    return live.adjust(
        session -> {
          Vetoed.unless(session.selection != null, Veto.NOTHING_SELECTED);
          session.selection = null;
          return Outcome.Kind.DESELECTED;
        });
  }

  /** Plays a whole move, whatever is selected. */
  @CanIgnoreReturnValue
  public Outcome play(Move move) {
    return act(Action.of(Action.Type.MOVE, move));
  }

  /** Stops the clock, if it is running. The board can be neither played nor changed meanwhile. */
  @CanIgnoreReturnValue
  public Outcome pause() {
    return live.adjust(
        session -> {
          Permits.requirePlaying(session);
          session.paused = true;
          return Outcome.Kind.PAUSED;
        });
  }

  /** Ends a pause. */
  @CanIgnoreReturnValue
  public Outcome resume() {
    return live.adjust(
        session -> {
          Vetoed.unless(session.paused, Veto.NOT_PAUSED);
          session.paused = false;
          return Outcome.Kind.RESUMED;
        });
  }

  /**
   * Gives a legal move, for one hint. Where the solver finds a way to win, it is the first move of
   * that; {@link Outcome#safety} tells. Asking again before the board changes is free. Slow.
   */
  @CanIgnoreReturnValue
  public Outcome hint() {
    return live.act(Action.Type.HINT, session -> Planner.hint(session, options.solver()));
  }

  /**
   * Asks for all the moves that clear the board from here, and marks the game whatever the answer.
   * {@link Outcome#solveResult} says solvable, unsolvable or unknown. It plays nothing. Slow.
   */
  @CanIgnoreReturnValue
  public Outcome solve() {
    return live.act(Action.Type.SOLVE, session -> Planner.solve(session, options.solver()));
  }

  /** Rearranges the tiles so that the level can be won, for one shuffle. Slow on a huge board. */
  @CanIgnoreReturnValue
  public Outcome shuffle() {
    return live.act(Action.Type.SHUFFLE, Planner::shuffle);
  }

  /**
   * Takes back the last move, bomb or shuffle of this level, and marks the game. An automatic
   * shuffle goes with the move before it. Points and shuffles are restored; time and hints are not.
   */
  @CanIgnoreReturnValue
  public Outcome undo() {
    return act(Action.of(Action.Type.UNDO));
  }

  /** Takes again the step that was last undone or rewound, for the points that it had. */
  @CanIgnoreReturnValue
  public Outcome redo() {
    return act(Action.of(Action.Type.REDO));
  }

  /**
   * Undoes steps back to the last position that the solver can show to be winnable. Slow: it may
   * take the solver's budget once, and once more for each bomb that it passes.
   */
  @CanIgnoreReturnValue
  public Outcome rewind() {
    return live.act(Action.Type.REWIND, session -> Planner.rewind(session, options.solver()));
  }

  /** Begins this level again, with the board, time, quotas and score that it began with. */
  @CanIgnoreReturnValue
  public Outcome restart() {
    return act(Action.of(Action.Type.RESTART));
  }

  /**
   * Begins the next level, once this one is cleared. Its clock starts when it is dealt. Slow.
   *
   * @throws DealException if the level cannot be dealt; the game stays as it was
   */
  @CanIgnoreReturnValue
  public Outcome nextLevel() {
    return live.act(Action.Type.START, Planner::nextLevel);
  }

  /**
   * Removes two matching tiles that need no path. Like a move, it may leave a board that cannot be
   * won. How many bombs a player has is up to you.
   */
  @CanIgnoreReturnValue
  public Outcome bomb(Move pair) {
    return act(Action.of(Action.Type.BOMB, pair));
  }

  /**
   * Adds to the countdown before it ends. Like every grant it works in a pause too, and lasts until
   * the level ends or begins again.
   *
   * @throws IllegalArgumentException unless the time is from a millisecond to 365 days
   */
  @CanIgnoreReturnValue
  public Outcome grantTime(Duration time) {
    return act(Action.of(Action.Type.GRANT_TIME, Terms.millis(time, 1)));
  }

  /**
   * Adds hints to this level.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  @CanIgnoreReturnValue
  public Outcome grantHints(int hints) {
    return grant(Action.Type.GRANT_HINTS, hints);
  }

  /**
   * Adds shuffles to this level, which revives a game that was lost for want of one.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  @CanIgnoreReturnValue
  public Outcome grantShuffles(int shuffles) {
    return grant(Action.Type.GRANT_SHUFFLES, shuffles);
  }

  /**
   * Goes on after time is up, with this much on the countdown.
   *
   * @throws IllegalArgumentException unless the time is from a millisecond to 365 days
   */
  @CanIgnoreReturnValue
  public Outcome continueFor(Duration time) {
    return act(Action.of(Action.Type.CONTINUE, Terms.millis(time, 1)));
  }

  /**
   * Returns the whole game so far, to be written, resumed or checked. Linear in its actions; but
   * slow if a level still to come was made from a {@link Dealer} in code, since that is dealt now.
   *
   * @throws DealException if such a level cannot be dealt
   */
  public SavedGame save() {
    return new SavedGame(Transcript.of(live.now(), options.scoring()));
  }

  private Outcome grant(Action.Type type, int count) {
    checkArgument(count >= 1, "A grant must be 1 or more, not %s.", count);
    return act(Action.of(type, count));
  }

  private Outcome act(Action action) {
    return live.act(action.type, session -> new Plan(action));
  }

  @Override
  public String toString() {
    return state().toString();
  }
}
