package dev.lianliankan.game;

import com.google.common.math.LongMath;
import com.google.errorprone.annotations.Immutable;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * All of a game at one moment. It neither searches nor deals nor reads a clock, so a live game, a
 * resumed one and a server's check all go through it.
 *
 * @param dealtBy see {@link SavedGame#dealtBy}
 * @param earlierElapsed the milliseconds of earlier levels and attempts
 * @param earlierScoredElapsed those of the attempts that cleared the earlier levels
 * @param earlierScore the points of earlier levels
 * @param deal the board that this level began with
 */
@Immutable
@RecordBuilder
record Session(
    Campaign campaign,
    long seed,
    int dealtBy,
    Chain<LogEntry> log,
    boolean usedUndo,
    boolean usedSolution,
    boolean usedRevival,
    int restarts,
    long earlierElapsed,
    long earlierScoredElapsed,
    long earlierScore,
    int levelIndex,
    DealtBoard deal,
    Attempt attempt)
    implements SessionBuilder.With {

  /** The session after a game's first action. */
  static Session begin(Campaign campaign, long seed, Action.Start start) {
    DealtBoard deal = start.deal();
    Attempt attempt =
        Attempt.begin(
            campaign.levels().get(0).terms(),
            firstPosition(campaign, seed, 0, deal),
            deal.solution());
    return SessionBuilder.builder()
        .campaign(campaign)
        .seed(seed)
        .dealtBy(Seeds.MAJOR_VERSION)
        .log(Chain.empty())
        .deal(deal)
        .attempt(attempt)
        .build()
        .logging(new LogEntry(1, 0, start));
  }

  static TrackedBoard firstPosition(Campaign campaign, long seed, int levelIndex, DealtBoard deal) {
    Terms terms = campaign.levels().get(levelIndex).terms();
    return TrackedBoard.numbering(
        LevelSituation.start(terms, deal.board(), campaign.seedAt(seed, levelIndex)));
  }

  /** The session after an action that was prepared for this position. */
  Session after(Prepared prepared, Scoring scoring) throws VetoException {
    Action action = prepared.action();
    ActionChecks.require(this, action.type());
    Session next = action.apply(this, prepared.change(), scoring);
    if (prepared.found() != null) {
      History history = next.attempt.history();
      next =
          next.withAttempt(
              next.attempt.withHistory(
                  history.withFound(new KnownSolution(prepared.found(), history.step().number()))));
    }
    return next.logging(new LogEntry(levelIndex + 1, attempt.elapsed(), action));
  }

  /** The session when more time has passed. */
  Session after(long millis) {
    return withAttempt(attempt.after(millis));
  }

  private Session logging(LogEntry entry) {
    // This asks the house rules, so one that throws does so before the action takes effect.
    boolean owesShuffle =
        status() == Status.STUCK
            && entry.action().type().shufflesWhenStuck
            && attempt.terms().whenStuck() == WhenStuck.SHUFFLE;
    return with().log(log.push(entry)).attempt(attempt.withOwesShuffle(owesShuffle)).build();
  }

  /** With a new attempt at this session's level. */
  Session beginAttempt(TrackedBoard start) {
    return with()
        .earlierElapsed(LongMath.saturatedAdd(earlierElapsed, attempt.elapsed()))
        .attempt(Attempt.begin(level().terms(), start, deal.solution()))
        .build();
  }

  Level level() {
    return campaign.levels().get(levelIndex);
  }

  Status status() {
    Status status = attempt.status();
    return status == Status.CLEARED && levelIndex + 1 == campaign.levels().size()
        ? Status.WON
        : status;
  }

  long score() {
    return LongMath.saturatedAdd(earlierScore, attempt.score());
  }

  long scoredElapsed() {
    return LongMath.saturatedAdd(earlierScoredElapsed, attempt.elapsed());
  }
}
