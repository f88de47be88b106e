package dev.lianliankan.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.deal.Miss;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Situation;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment: all that a view draws. It does not tick, so ask {@link Game#state} again
 * for each frame. States are equal when their accessors agree; of the level, all but the source of
 * its board counts.
 *
 * <p>Immutable and thread-safe; an accessor takes constant time unless it says otherwise.
 */
@Immutable
public final class GameState {
  final Session session;
  private final Attempt attempt;

  GameState(Session session) {
    this.session = session;
    attempt = session.attempt();
  }

  TrackedBoard position() {
    return attempt.position();
  }

  /** Returns where the game stands. */
  public Status status() {
    return session.status();
  }

  /** Returns the board, after all falls. */
  public Board board() {
    return attempt.board();
  }

  /** Returns half the number of tiles, rounded down. */
  public int pairsLeft() {
    return board().tileCount() / 2;
  }

  /**
   * Returns the legal moves under any house rules, in the order of {@link Moves#all}. They are
   * listed once for each position.
   */
  public List<Move> moves() {
    return attempt.situation().moves();
  }

  /**
   * Returns every piece with its id, in row-major order and each stack from the top. Linear in the
   * cells.
   */
  public List<Piece> pieces() {
    return Piece.on(attempt.position(), TrackedBoard.cellsOf(board()));
  }

  /** Returns the pieces on a cell, the top one first; none off the board. */
  public List<Piece> piecesAt(Position cell) {
    return Piece.on(attempt.position(), ImmutableList.of(cell));
  }

  /**
   * Returns the legal moves from the selected tile to this one: their link, and then the slides in
   * which the selected tile pushes. Where there are several, let the player choose one to {@link
   * Game#play}. Costs {@link Moves#between}.
   */
  public List<Move> waysTo(Position cell) {
    return Clicks.waysTo(attempt, cell);
  }

  /** Returns the selected tile. */
  public Optional<Position> selection() {
    return attempt.selection();
  }

  /** Returns the move of the last hint, until the board changes. */
  public Optional<Move> hint() {
    return attempt.hint().map(Action.Hint::move);
  }

  /** Returns the level being played. */
  public Level level() {
    return session.level();
  }

  /** Returns how this level's deal missed its target or difficulty, if it did. */
  public Optional<Miss> miss() {
    return Optional.ofNullable(session.deal().miss());
  }

  /** Returns the tiles still to collect, down to 0, for each face of the level's goal. */
  public Map<Face, Integer> toCollect() {
    return situation().toCollect();
  }

  /** Returns the moves that led to this position, without bombs and power-ups. */
  public int movesPlayed() {
    return situation().movesMade();
  }

  /** Returns the mistakes since the level began, if it counts them; else 0. */
  public int mistakes() {
    return attempt.mistakes();
  }

  /** Returns how many more mistakes lose the level; nothing if no number does. */
  public OptionalInt mistakesLeft() {
    return limited(attempt.mistakesLeft());
  }

  /**
   * Returns why the level is lost: the reason that was given to {@link Game#lose}, or a house
   * rule's.
   */
  public Optional<String> lostBecause() {
    return attempt.lostBecause().isPresent() ? attempt.lostBecause() : situation().lostBecause();
  }

  /** Returns the board with the level's goal and house rules, for the solver or a rating. */
  public Situation situation() {
    return attempt.situation();
  }

  /** Returns whether nothing can win the level: a house rule refills it, and it has no goal. */
  public boolean isEndless() {
    return situation().isEndless();
  }

  /** Returns why a house rule does not let the player choose this tile, if one does not. */
  public Optional<String> whyLocked(Position tile) {
    return Optional.ofNullable(attempt.situation().objectionTo(tile)).map(Objection::whyForbidden);
  }

  /** Returns what the house rules write on the tile on this cell, such as "key". */
  public List<String> badges(Position tile) {
    return attempt.situation().badges(tile);
  }

  /** Returns the lines that the house rules have for the player, such as the moves left. */
  public List<String> ruleStatus() {
    return attempt.situation().status();
  }

  /** Returns how often the player was {@linkplain Game#revive revived} since the level began. */
  public int revivals() {
    return situation().revivals();
  }

  /** Returns the place of the level in the campaign, counted from 1 as players do. */
  public int levelNumber() {
    return session.levelIndex() + 1;
  }

  /** Returns the number of levels in the campaign. */
  public int levelCount() {
    return session.campaign().levels().size();
  }

  /** Returns the score of this level and those before it. */
  public long score() {
    return session.score();
  }

  /** Returns the score of this level alone. */
  public long levelScore() {
    return attempt.score();
  }

  /**
   * Returns how many of the level's {@link Level#stars} its score reaches, won or not. Linear in
   * them.
   */
  public int stars() {
    return Iterables.size(Iterables.filter(attempt.terms().stars(), star -> star <= levelScore()));
  }

  /** Returns how many quick pairs in a row ended with the last one; 0 after a bomb. */
  public int streak() {
    return attempt.step().streak();
  }

  /** Returns how long the clock has run since the level began, or began again. */
  public Duration elapsed() {
    return Duration.ofMillis(attempt.elapsed());
  }

  /** Returns how long the clock has run in the whole game, over all levels and restarts. */
  public Duration totalElapsed() {
    return Duration.ofMillis(session.earlierElapsed()).plus(elapsed());
  }

  /**
   * Returns how long the clock has run in the attempts that count for the score: the last one at
   * each level.
   */
  public Duration scoredElapsed() {
    return Duration.ofMillis(session.scoredElapsed());
  }

  /** Returns how often a level was begun again in the whole game. */
  public int restarts() {
    return session.restarts();
  }

  /** Returns the time on the countdown, never negative; nothing if the level has none. */
  public Optional<Duration> timeLeft() {
    return level()
        .timeLimit()
        .map(any -> Duration.ofMillis(attempt.deadline() - attempt.elapsed()));
  }

  /** Returns what a full time bar stands for: the level's limit, or the time left if it is more. */
  public Optional<Duration> timeLimit() {
    return timeLeft()
        .map(left -> Duration.ofMillis(Math.max(left.toMillis(), attempt.terms().timeLimit())));
  }

  /** Returns the hints left; nothing if they are unlimited. */
  public OptionalInt hintsLeft() {
    return limited(attempt.hintsLeft());
  }

  /** Returns the shuffles left; nothing if they are unlimited. */
  public OptionalInt shufflesLeft() {
    return limited(attempt.shufflesLeft());
  }

  private static OptionalInt limited(int left) {
    return left == Level.UNLIMITED ? OptionalInt.empty() : OptionalInt.of(left);
  }

  /** Returns the hints given since the level began. */
  public int hintsUsed() {
    return attempt.hintsUsed();
  }

  /** Returns the shuffles that led to this position, automatic ones too. */
  public int shufflesUsed() {
    return attempt.step().shufflesUsed();
  }

  /** Returns whether {@link Game#hint} would give one now. */
  public boolean canHint() {
    return ActionChecks.allows(session, ActionType.HINT);
  }

  /** Returns whether {@link Game#shuffle} would look for a shuffle now. */
  public boolean canShuffle() {
    return ActionChecks.allows(session, ActionType.SHUFFLE);
  }

  /** Returns whether {@link Game#revive} would work now. */
  public boolean canRevive() {
    try {
      ActionChecks.require(session, ActionType.REVIVE);
      new Action.Revive().change(session);
      return true;
    } catch (VetoException vetoed) {
      return false;
    }
  }

  /** Returns whether {@link Game#undo} would work now. */
  public boolean canUndo() {
    return ActionChecks.allows(session, ActionType.UNDO);
  }

  /** Returns whether {@link Game#redo} would work now. */
  public boolean canRedo() {
    return ActionChecks.allows(session, ActionType.REDO);
  }

  /**
   * Returns whether the game has ever used undo or rewind. Nothing resets this, so a score table
   * can tell.
   */
  public boolean usedUndo() {
    return session.usedUndo();
  }

  /**
   * Returns whether the game has ever asked for the solution. Nothing resets this, so a score table
   * can tell.
   */
  public boolean usedSolution() {
    return session.usedSolution();
  }

  /**
   * Returns whether the game has ever been {@linkplain Game#revive revived}. Nothing resets this,
   * so a score table can tell.
   */
  public boolean usedRevival() {
    return session.usedRevival();
  }

  private List<Object> parts() {
    return ImmutableList.of(
        status(),
        score(),
        streak(),
        elapsed(),
        totalElapsed(),
        scoredElapsed(),
        restarts(),
        timeLeft(),
        selection(),
        hint(),
        levelNumber(),
        levelCount(),
        attempt.terms(),
        miss(),
        toCollect(),
        movesPlayed(),
        levelScore(),
        mistakes(),
        mistakesLeft(),
        revivals(),
        lostBecause(),
        hintsLeft(),
        shufflesLeft(),
        hintsUsed(),
        shufflesUsed(),
        canShuffle(),
        canUndo(),
        canRedo(),
        usedUndo(),
        usedSolution(),
        usedRevival(),
        board(),
        pieces());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameState that && parts().equals(that.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    return (status() + " on level " + levelNumber() + " of " + levelCount())
        + (", " + pairsLeft() + " pairs left, score " + score() + ", after " + elapsed());
  }
}
