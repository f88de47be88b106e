package dev.lianliankan.game;

import com.google.common.math.LongMath;
import dev.lianliankan.core.Position;
import org.jspecify.annotations.Nullable;

/**
 * All of a game at one moment. The rules set the fields of a fresh {@link #copy}; once that is
 * handed on, none is written again. Times are milliseconds on the level's clock.
 */
final class Session implements Cloneable {
  final Campaign campaign;
  final long seed;
  Chain<Action> log;
  boolean usedUndo;
  boolean usedSolution;
  int restarts;

  /** The time of earlier levels and attempts. */
  long earlierElapsed;

  int levelIndex;
  long earlierScore;
  Frame start;

  Frame frame;
  @Nullable Chain<Frame> undone;
  long elapsed;
  long deadline;
  int fewestTiles;
  long hintPoints;
  int hintsUsed;
  long hintsGranted;
  long shufflesGranted;

  boolean paused;
  @Nullable Position selection;

  /** The hint that was given for this position. */
  @Nullable Action hint;

  /** Whether the last action left the board stuck, and the level shuffles by itself. */
  boolean owesShuffle;

  Session(Campaign campaign, long seed, Action first) {
    this.campaign = campaign;
    this.seed = seed;
    log = new Chain<>(first, null);
    start = new Frame(first.deal());
    frame = start;
  }

  Session copy() {
    try {
      return (Session) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** The session when more time has passed. Only a running clock moves, and only to its end. */
  Session after(long millis) {
    if (millis <= 0 || status() != Status.PLAYING) {
      return this;
    }
    Session later = copy();
    // One short of NO_LIMIT, so that a level without a countdown never runs out.
    later.elapsed += Math.min(millis, Math.min(deadline, Terms.NO_LIMIT - 1) - elapsed);
    return later;
  }

  Level level() {
    return campaign.levels().get(levelIndex);
  }

  Status status() {
    if (frame.board.isCleared()) {
      return levelIndex + 1 < campaign.levels().size() ? Status.CLEARED : Status.WON;
    }
    if (elapsed >= deadline) {
      return Status.TIME_UP;
    }
    if (frame.stuck) {
      boolean mayShuffle = level().whenStuck() != WhenStuck.END && shufflesLeft() > 0;
      return mayShuffle && !frame.noShuffleExists ? Status.STUCK : Status.LOST;
    }
    return paused ? Status.PAUSED : Status.PLAYING;
  }

  long score() {
    return LongMath.saturatedAdd(earlierScore, LongMath.saturatedAdd(frame.points, hintPoints));
  }

  int hintsLeft() {
    return left(level().hints(), hintsGranted - hintsUsed);
  }

  int shufflesLeft() {
    return left(level().shuffles(), shufflesGranted - frame.shufflesUsed);
  }

  private static int left(int quota, long change) {
    return quota == Level.UNLIMITED ? quota : (int) Math.min(quota + change, Level.UNLIMITED - 1);
  }
}
