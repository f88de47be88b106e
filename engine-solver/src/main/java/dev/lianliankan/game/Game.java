package dev.lianliankan.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.path.Situation;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * A game in progress. Each action returns an {@link Outcome}; one that the rules do not allow now
 * is refused with a {@link Veto}, and costs nothing unless it is a mistake that the level counts.
 * The clock starts when the game is made.
 *
 * <p><b>Threads.</b> Any thread may call any method at any time, and none waits for another
 * thread's search or deal. Each action takes effect at one instant. Those marked <em>slow</em> do
 * their work first, with the clock running, and belong off a UI thread, which can go on calling
 * {@link #state} and the other actions. If one of those comes first, the slow action starts over on
 * the new position; if the game was paused or time ran out, it is refused. Interrupt its thread to
 * cancel it.
 *
 * <p>The other actions cost about one move, and a {@link Shuffle} if they leave the board stuck.
 * The history for undo takes 12 bytes for each cell that a step changed, and keeps no board but
 * those of deals and shuffles.
 */
public final class Game {
  private final GameOptions options;
  private final LiveSession live;

  /** The texts that {@link SavedGame#withData} put into the save that this game came from. */
  private final ImmutableMap<String, String> data;

  private final boolean scoredAnew;

  Game(
      Session session, GameOptions options, ImmutableMap<String, String> data, boolean scoredAnew) {
    this.scoredAnew = scoredAnew;
    this.options = options;
    this.data = data;
    live = new LiveSession(session, options);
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

  /** Starts one level of a campaign, with the default options. Slow if it is dealt. */
  public static Game of(Campaign campaign, String levelId, long seed) {
    return of(campaign, levelId, seed, GameOptions.defaults());
  }

  /**
   * Starts one level of a campaign, on the board that it has in place. The game and its saves hold
   * {@linkplain Campaign#only only that level}. Slow if it is dealt.
   *
   * @throws IllegalArgumentException if no level has this id
   */
  public static Game of(Campaign campaign, String levelId, long seed, GameOptions options) {
    return of(campaign.only(levelId), seed, options);
  }

  /** Starts a campaign, with the default options. Slow if its first level is dealt. */
  public static Game of(Campaign campaign, long seed) {
    return of(campaign, seed, GameOptions.defaults());
  }

  /**
   * Starts a campaign. The seed settles every deal and shuffle. Slow if the first level is dealt.
   *
   * @throws DealException from this and the other factories, if the level cannot be dealt or the
   *     thread is interrupted in the deal
   * @throws CancellationException if it is interrupted in shuffling a board that starts stuck
   */
  public static Game of(Campaign campaign, long seed, GameOptions options) {
    return new Game(
        LiveSession.first(campaign, seed, options.scoring()),
        options,
        ImmutableMap.of(),
        /* scoredAnew= */ false);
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
    return live.now().campaign();
  }

  /** Returns the seed that this game was started with. */
  public long seed() {
    return live.now().seed();
  }

  /**
   * Returns whether this game was restored from a save whose score its scoring does not give, as
   * after an update. The state has the new score.
   */
  public boolean wasScoredAnew() {
    return scoredAnew;
  }

  /**
   * Takes a click on a cell. It selects a first tile, deselects the selected one, or plays the two.
   * If they make no legal move, that is refused and the new tile becomes the selection; but after a
   * {@linkplain Outcome#isMistake mistake} there is none. A click on no tile, or on a frozen one,
   * is refused and keeps the selection.
   *
   * <p>With sliding, the first click is the pusher, and this plays the first of {@link
   * GameState#waysTo}. To choose another, {@link #play} it instead.
   */
  @CanIgnoreReturnValue
  public Outcome select(Position cell) {
    return live.select(checkNotNull(cell));
  }

  /** Drops the selection. */
  @CanIgnoreReturnValue
  public Outcome deselect() {
    return live.adjust(
        Outcome.Kind.DESELECTED,
        session -> {
          VetoException.unless(session.attempt().selection().isPresent(), Veto.NOTHING_SELECTED);
          return session.attempt().withSelection(Optional.empty());
        });
  }

  /** Plays a whole move, whatever is selected. */
  @CanIgnoreReturnValue
  public Outcome play(Move move) {
    return act(ActionType.MOVE, session -> SlowWork.play(session, checkNotNull(move)));
  }

  /** Stops the clock, if it is running. The board can be neither played nor changed meanwhile. */
  @CanIgnoreReturnValue
  public Outcome pause() {
    return live.adjust(
        Outcome.Kind.PAUSED,
        session -> {
          ActionChecks.requirePlaying(session);
          return session.attempt().withPaused(true);
        });
  }

  /** Ends a pause. */
  @CanIgnoreReturnValue
  public Outcome resume() {
    return live.adjust(
        Outcome.Kind.RESUMED,
        session -> {
          VetoException.unless(session.attempt().paused(), Veto.NOT_PAUSED);
          return session.attempt().withPaused(false);
        });
  }

  /**
   * Gives a legal move, for one hint. Where the solver finds a way to win the level, by its goal if
   * it has one, it is the safe move with the simplest path; {@link Outcome#safety} tells. Asking
   * again before the board changes is free. Slow. The game keeps the latest solution that a deal, a
   * shuffle or the solver gave, so the hints stay safe for as long as the player follows them.
   */
  @CanIgnoreReturnValue
  public Outcome hint() {
    return act(ActionType.HINT, session -> SlowWork.hint(session, options.solver()));
  }

  /**
   * Asks for all the moves that clear the board from here, or under house rules win the level, and
   * sets {@link GameState#usedSolution} whatever the answer. {@link Outcome#solveResult} says
   * solvable, unsolvable or unknown. It plays nothing. Slow.
   */
  @CanIgnoreReturnValue
  public Outcome solve() {
    return act(ActionType.SOLVE, session -> SlowWork.solve(session, options.solver()));
  }

  /**
   * Rearranges the tiles so that the board can be cleared, for one shuffle. Where no exchange would
   * do, it moves tiles to empty cells or thaws ice; see {@link Outcome#loosened}. Slow on a huge
   * board, or on a level with a target.
   *
   * <p>If no way to win is found even then, as with a fuse that is too short or on a large board
   * crowded with stones, the shuffle only leaves a legal move. If the tiles do not pair up, it is
   * refused and costs nothing; see {@link Outcome#shuffleFailure}.
   */
  @CanIgnoreReturnValue
  public Outcome shuffle() {
    return act(ActionType.SHUFFLE, SlowWork::shuffle);
  }

  /**
   * Takes back the last move, bomb, power-up or shuffle of this level, and sets {@link
   * GameState#usedUndo}. An automatic shuffle goes with the move before it. Points and shuffles are
   * restored; time, hints and mistakes are not. A level that is cleared cannot be undone.
   */
  @CanIgnoreReturnValue
  public Outcome undo() {
    return act(new Action.Undo());
  }

  /** Takes again the step that was last undone or rewound, for the points that it had. */
  @CanIgnoreReturnValue
  public Outcome redo() {
    return act(new Action.Redo());
  }

  /**
   * Undoes steps back to the last position that is known to be winnable: at worst that of the
   * latest deal, shuffle or safe hint. Slow: it may take the solver's budget, once for the whole
   * call.
   */
  @CanIgnoreReturnValue
  public Outcome rewind() {
    return act(ActionType.REWIND, session -> RewindSearch.prepare(session, options.solver()));
  }

  /** Begins this level again, with the board, time, quotas and score that it began with. */
  @CanIgnoreReturnValue
  public Outcome restart() {
    return act(new Action.Restart());
  }

  /**
   * Begins the next level, once this one is cleared. Its clock starts when it is dealt. Slow.
   *
   * @throws DealException if the level cannot be dealt; the game stays as it was
   */
  @CanIgnoreReturnValue
  public Outcome nextLevel() {
    return act(ActionType.START, SlowWork::nextLevel);
  }

  /**
   * Removes two matching tiles that need no path. Like a move, it may leave a board that cannot be
   * won. How many bombs a player has is up to you.
   */
  @CanIgnoreReturnValue
  public Outcome bomb(Move pair) {
    return act(new Edit.Bomb(Move.of(pair.first(), pair.second())));
  }

  /**
   * Makes the edits of a power-up, all or none, as one step that can be undone. It may leave a
   * board that cannot be won. What a player may use, and how often, is up to you; tell your {@link
   * Referee}.
   */
  @CanIgnoreReturnValue
  public Outcome use(PowerUp powerUp) {
    checkNotNull(powerUp);
    return act(
        ActionType.POWER_UP,
        session -> {
          // Only a live game refuses it, since saves of version 2 may hold such a step.
          VetoException.unless(powerUp.size() > 0, Veto.NO_EDITS);
          return Prepared.of(session, new Edit.Use(powerUp));
        });
  }

  /**
   * Ends the level as lost by a rule of your own, such as a bomb that went off. Only {@link
   * #revive} and {@link #restart} go on from there. The reason, any text, comes back from {@link
   * GameState#lostBecause}.
   */
  @CanIgnoreReturnValue
  public Outcome lose(String why) {
    return act(new Action.Lose(checkNotNull(why)));
  }

  /**
   * Goes on after the level was lost by its mistakes, by {@link #lose} or by a house rule. Mistakes
   * that had run out are allowed anew, and house rules see one more {@linkplain Situation#revivals
   * revival}. If a rule would still call the level lost, this is refused. It sets {@link
   * GameState#usedRevival}. How many revivals a player has is up to you; tell your {@link Referee}.
   */
  @CanIgnoreReturnValue
  public Outcome revive() {
    return act(new Action.Revive());
  }

  /**
   * Adds to the countdown before it ends. Like every grant it works in a pause too, and lasts until
   * the level ends or begins again.
   *
   * @throws IllegalArgumentException unless the time is from a millisecond to 365 days
   */
  @CanIgnoreReturnValue
  public Outcome grantTime(Duration time) {
    return act(new Grant.Time(Terms.millis(time, 1)));
  }

  /**
   * Adds hints to this level.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  @CanIgnoreReturnValue
  public Outcome grantHints(int hints) {
    return act(new Grant.Hints(atLeastOne(hints)));
  }

  /**
   * Adds shuffles to this level, which revives a game that was lost for want of one.
   *
   * @throws IllegalArgumentException unless there is at least one
   */
  @CanIgnoreReturnValue
  public Outcome grantShuffles(int shuffles) {
    return act(new Grant.Shuffles(atLeastOne(shuffles)));
  }

  /**
   * Goes on after time is up, with this much on the countdown.
   *
   * @throws IllegalArgumentException unless the time is from a millisecond to 365 days
   */
  @CanIgnoreReturnValue
  public Outcome continueFor(Duration time) {
    return act(new Grant.Continuation(Terms.millis(time, 1)));
  }

  /** Returns the whole game so far, to be written, resumed or checked. Linear in its actions. */
  public SavedGame save() {
    return SavedGame.of(live.now(), options.scoring().equals(Scoring.standard()), data);
  }

  private static int atLeastOne(int granted) {
    checkArgument(granted >= 1, "A grant must be 1 or more, not %s.", granted);
    return granted;
  }

  private Outcome act(Action action) {
    return act(action.type(), session -> Prepared.of(session, action));
  }

  Outcome act(ActionType type, LiveSession.Work<Prepared> preparing) {
    return live.act(type, preparing);
  }

  @Override
  public String toString() {
    return state().toString();
  }
}
