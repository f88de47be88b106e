package dev.lianliankan.game;

import com.google.common.math.LongMath;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.search.Safety;
import dev.lianliankan.text.internal.Quoting;
import java.util.Optional;

/**
 * Something that a player did, with what it does to a game. It holds whatever was searched for or
 * dealt, so that a replay needs neither solver nor dealer. {@link ActionChecks} says when each is
 * allowed.
 */
@Immutable
sealed interface Action
    permits Edit,
        Grant,
        Action.Start,
        Action.Restart,
        Action.Mistake,
        Action.Hint,
        Action.Solve,
        Action.Shuffle,
        Action.NoShuffle,
        Action.Undo,
        Action.Rewind,
        Action.Redo,
        Action.Lose,
        Action.Revive {
  ActionType type();

  /** What follows the action's name in a save. */
  default String arguments() {
    return "";
  }

  /**
   * Works out what the action does to the pieces, which needs neither the clock nor the game's
   * lock.
   */
  default Change change(Session session) throws VetoException {
    return Change.to(session.attempt().position());
  }

  /** The session after the action, but for its log. */
  Session apply(Session before, Change change, Scoring scoring);

  /** The start of the next level. */
  record Start(DealtBoard deal) implements Action {
    @Override
    public ActionType type() {
      return ActionType.START;
    }

    @Override
    public Change change(Session session) {
      return Change.to(
          Session.firstPosition(
              session.campaign(), session.seed(), session.levelIndex() + 1, deal));
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      return before
          .with()
          .earlierScore(before.score())
          .earlierScoredElapsed(before.scoredElapsed())
          .levelIndex(before.levelIndex() + 1)
          .deal(deal)
          .build()
          .beginAttempt(change.position());
    }
  }

  record Restart() implements Action {
    @Override
    public ActionType type() {
      return ActionType.RESTART;
    }

    @Override
    public Change change(Session session) {
      return Change.to(session.attempt().history().positionAsDealt());
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      return before.withRestarts(before.restarts() + 1).beginAttempt(change.position());
    }
  }

  /** A wrong pair, on a level that counts them. */
  record Mistake(Move move) implements Action {
    @Override
    public ActionType type() {
      return ActionType.MISTAKE;
    }

    @Override
    public String arguments() {
      return CellsText.format(move);
    }

    @Override
    public Change change(Session session) throws VetoException {
      VetoException.unless(session.attempt().isMistake(move), Veto.ILLEGAL_MOVE);
      return Change.pointingAt(session.attempt().position(), move);
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Terms terms = before.attempt().terms();
      Attempt next =
          before
              .attempt()
              .withMistakes(before.attempt().mistakes() + 1)
              .withSelection(Optional.empty())
              .plusTime(-terms.timePenalty());
      if (terms.streakPenalty()) {
        next = next.withStep(next.step().withStreak(0));
      }
      long points = scoring.points(new ScoreEvent(ScoreEvent.Kind.MISTAKE, before, next, change));
      return before.withAttempt(
          next.plusLastingPoints(LongMath.saturatedSubtract(points, terms.pointPenalty())));
    }
  }

  /** A hint. Asking again in the same position is free. */
  @Immutable
  record Hint(Move move, Safety safety) implements Action {
    @Override
    public ActionType type() {
      return ActionType.HINT;
    }

    @Override
    public String arguments() {
      return CellsText.format(move) + " " + Values.keyword(safety);
    }

    @Override
    public Change change(Session session) throws VetoException {
      Change shown = Change.pointingAt(session.attempt().position(), move);
      if (shown.path() == null) {
        throw new VetoException(shown.position().situation.objectionTo(move));
      }
      return shown;
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt next = before.attempt().withHint(Optional.of(this));
      if (!before.attempt().hint().isPresent()) {
        next = next.withHintsUsed(next.hintsUsed() + 1);
        next =
            next.plusLastingPoints(
                scoring.points(new ScoreEvent(ScoreEvent.Kind.HINT, before, next, change)));
      }
      return before.withAttempt(next);
    }
  }

  /** The player asked for the whole solution. */
  record Solve() implements Action {
    @Override
    public ActionType type() {
      return ActionType.SOLVE;
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      return before.withUsedSolution(true);
    }
  }

  record Shuffle(DealtBoard deal) implements Action {
    @Override
    public ActionType type() {
      return ActionType.SHUFFLE;
    }

    @Override
    public Change change(Session session) {
      return Change.to(Shuffles.track(session.attempt().position(), deal.board()));
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt attempt = before.attempt();
      History history = attempt.history();
      // An automatic shuffle shares the step of the move before it, so that one undo takes both.
      Step step = attempt.owesShuffle() ? attempt.step() : attempt.step().next();
      step =
          step.with()
              .shuffle(Optional.of(Patch.between(history.position(), change.position())))
              .shufflesUsed(step.shufflesUsed() + 1)
              .dealt(new KnownSolution(deal.solution(), step.number()))
              .build();
      Attempt next =
          attempt.goingTo(
              attempt.owesShuffle()
                  ? history.replacingLast(step, change.position())
                  : history.plus(step, change.position()));
      return before.withAttempt(
          next.plusPoints(
              scoring.points(new ScoreEvent(ScoreEvent.Kind.SHUFFLE, before, next, change))));
    }
  }

  /** The finding that a stuck board has no shuffle that can be won. */
  record NoShuffle(DealException.Reason failure) implements Action {
    @Override
    public ActionType type() {
      return ActionType.NO_SHUFFLE;
    }

    @Override
    public String arguments() {
      return Values.keyword(failure);
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt attempt = before.attempt();
      return before.withAttempt(
          attempt.withStep(attempt.step().withShuffleFailure(Optional.of(failure))));
    }
  }

  record Undo() implements Action {
    @Override
    public ActionType type() {
      return ActionType.UNDO;
    }

    @Override
    public Change change(Session session) throws VetoException {
      return new Rewind(1).change(session);
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      return new Rewind(1).apply(before, change, scoring);
    }
  }

  record Rewind(int steps) implements Action {
    @Override
    public ActionType type() {
      return ActionType.REWIND;
    }

    @Override
    public String arguments() {
      return Integer.toString(steps);
    }

    @Override
    public Change change(Session session) throws VetoException {
      History history = session.attempt().history();
      VetoException.unless(steps <= history.step().number(), Veto.NOTHING_TO_UNDO);
      return Change.to(history.positionAt(history.stepBack(steps)));
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt attempt = before.attempt();
      return before
          .withUsedUndo(true)
          .withAttempt(attempt.goingTo(attempt.history().undo(steps, change.position())));
    }
  }

  record Redo() implements Action {
    @Override
    public ActionType type() {
      return ActionType.REDO;
    }

    @Override
    public Change change(Session session) {
      return Change.to(session.attempt().history().positionAfterRedo());
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt attempt = before.attempt();
      return before.withAttempt(attempt.goingTo(attempt.history().redo(change.position())));
    }
  }

  /** The game's own code ended the level. */
  record Lose(String why) implements Action {
    @Override
    public ActionType type() {
      return ActionType.LOSE;
    }

    @Override
    public String arguments() {
      return Quoting.value(why);
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      return before.withAttempt(
          before
              .attempt()
              .withLostBecause(Optional.of(why))
              .withPaused(false)
              .withSelection(Optional.empty()));
    }
  }

  /** Goes on after the level was lost by mistakes, by {@link Lose} or by a house rule. */
  record Revive() implements Action {
    @Override
    public ActionType type() {
      return ActionType.REVIVE;
    }

    @Override
    public Change change(Session session) throws VetoException {
      TrackedBoard lost = session.attempt().position();
      TrackedBoard revived =
          lost.with(lost.situation.counts.withRevivals(lost.situation.revivals() + 1));
      VetoException.unless(!revived.situation.lostBecause().isPresent(), Veto.LOST);
      return Change.to(revived);
    }

    @Override
    public Session apply(Session before, Change change, Scoring scoring) {
      Attempt lost = before.attempt();
      return before
          .withUsedRevival(true)
          .withAttempt(
              lost.goingTo(lost.history().withPosition(change.position()))
                  .withLostBecause(Optional.empty())
                  .withMistakesForgiven(
                      lost.mistakesLeft() == 0 ? lost.mistakes() : lost.mistakesForgiven()));
    }
  }
}
