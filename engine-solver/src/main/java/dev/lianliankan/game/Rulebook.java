package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.search.Solution;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What each action does. It neither searches nor deals nor reads a clock, so a live game, a resumed
 * one and a server's check all go through this one set of rules.
 */
final class Rulebook {
  /** Undo is not among them: it would be shuffled away again at once. */
  private static final ImmutableSet<Action.Type> SHUFFLE_WHEN_STUCK =
      Sets.immutableEnumSet(
          Action.Type.START,
          Action.Type.RESTART,
          Action.Type.MOVE,
          Action.Type.BOMB,
          Action.Type.GRANT_SHUFFLES);

  private final Scoring scoring;

  /** The session being made. */
  private final Session next;

  private Rulebook(Session next, Scoring scoring) {
    this.next = next;
    this.scoring = scoring;
  }

  /** The session after a game's first action, which starts its first level. */
  static Session begin(Campaign campaign, long seed, Action start, Scoring scoring) {
    Rulebook rules = new Rulebook(new Session(campaign, seed, start), scoring);
    rules.restart();
    return rules.finish(start);
  }

  /** The session after an action, which is logged at the session's time. */
  static Session apply(Session session, Action action, Scoring scoring) throws Vetoed {
    Permits.require(session, action.type);
    Rulebook rules = new Rulebook(session.copy(), scoring);
    rules.perform(action);
    rules.next.log = new Chain<>(action.at(session.elapsed), session.log);
    return rules.finish(action);
  }

  private Session finish(Action action) {
    next.owesShuffle =
        SHUFFLE_WHEN_STUCK.contains(action.type)
            && next.status() == Status.STUCK
            && next.level().whenStuck() == WhenStuck.SHUFFLE;
    return next;
  }

  private void perform(Action action) throws Vetoed {
    switch (action.type) {
      case START -> startNextLevel(action.deal());
      case RESTART -> {
        next.restarts++;
        restart();
      }
      case MOVE -> match(action.move());
      case BOMB -> bomb(action.move());
      case HINT -> hint(action);
      case SOLVE -> next.usedSolution = true;
      case SHUFFLE -> shuffle(action.deal());
      case NO_SHUFFLE -> {
        next.frame = next.frame.copy();
        next.frame.noShuffleExists = true;
      }
      case UNDO -> undo(1);
      case REWIND -> undo(action.amount);
      case REDO -> {
        Chain<Frame> undone = requireNonNull(next.undone);
        show(undone.top, undone.rest);
      }
      case GRANT_TIME, CONTINUE -> addTime(action.amount);
      case GRANT_HINTS -> next.hintsGranted += action.amount;
      case GRANT_SHUFFLES -> next.shufflesGranted += action.amount;
    }
  }

  private void startNextLevel(Solution deal) {
    next.earlierScore = next.score();
    next.levelIndex++;
    next.start = new Frame(deal);
    restart();
  }

  private void restart() {
    show(next.start, null);
    next.earlierElapsed = LongMath.saturatedAdd(next.earlierElapsed, next.elapsed);
    next.elapsed = 0;
    next.deadline = next.level().terms.limit;
    next.fewestTiles = next.start.board.tileCount();
    next.hintPoints = 0;
    next.hintsUsed = 0;
    next.hintsGranted = 0;
    next.shufflesGranted = 0;
    next.paused = false;
  }

  private void match(Move move) throws Vetoed {
    Frame before = next.frame;
    Play play = Moves.play(before.board, move);
    if (!play.isLegal()) {
      throw new Vetoed(play.refusal().get(), move);
    }
    Frame after = before.next(play.board());
    Duration gap = Duration.ofMillis(next.elapsed - before.lastPairTime);
    after.streak = gap.compareTo(scoring.streakWindow()) <= 0 ? before.streak + 1 : 1;
    after.lastPairTime = next.elapsed;
    after.path = play.path().get();
    if (after.board.tileCount() < next.fewestTiles) {
      addTime(next.level().terms.perPair);
    }
    remove(move, after, ScoreEvent.Kind.PAIR);
  }

  private void bomb(Move move) throws Vetoed {
    Board board = next.frame.board;
    Refusal refusal = Moves.refusal(board, move).orElse(Refusal.NO_PATH);
    if (refusal != Refusal.NO_PATH && refusal != Refusal.TOO_MANY_TURNS) {
      throw new Vetoed(refusal, move);
    }
    Frame after = next.frame.next(board.removeUnchecked(move).board());
    after.streak = 0;
    remove(move, after, ScoreEvent.Kind.BOMB);
  }

  private void remove(Move move, Frame after, ScoreEvent.Kind kind) {
    after.move = move;
    next.fewestTiles = Math.min(next.fewestTiles, after.board.tileCount());
    show(after, null);
    award(kind, after.path);
    if (after.board.isCleared()) {
      award(ScoreEvent.Kind.CLEARED, null);
    }
  }

  private void hint(Action action) throws Vetoed {
    Optional<Refusal> refusal = Moves.refusal(next.frame.board, action.move());
    if (refusal.isPresent()) {
      throw new Vetoed(refusal.get());
    }
    boolean repeated = next.hint != null;
    next.hint = action;
    if (!repeated) {
      next.hintsUsed++;
      next.hintPoints = LongMath.saturatedAdd(next.hintPoints, points(ScoreEvent.Kind.HINT, null));
    }
  }

  private void shuffle(Solution deal) {
    // An automatic shuffle is one step with the move before it, so that one undo takes both.
    Frame after = next.owesShuffle ? next.frame.copy(deal.board()) : next.frame.next(deal.board());
    after.shuffled = true;
    after.shufflesUsed++;
    after.known = deal;
    show(after, null);
    award(ScoreEvent.Kind.SHUFFLE, null);
  }

  private void undo(long steps) throws Vetoed {
    for (long step = 0; step < steps; step++) {
      Frame previous = next.frame.previous;
      if (previous == null) {
        throw new Vetoed(Veto.NOTHING_TO_UNDO);
      }
      show(previous, new Chain<>(next.frame, next.undone));
    }
    next.usedUndo = true;
  }

  private void show(Frame frame, @Nullable Chain<Frame> undone) {
    next.frame = frame;
    next.undone = undone;
    next.selection = null;
    next.hint = null;
  }

  private void addTime(long millis) {
    if (next.deadline != Terms.NO_LIMIT) {
      next.deadline += millis;
    }
  }

  private void award(ScoreEvent.Kind kind, @Nullable LinkPath path) {
    Frame scored = next.frame.copy();
    scored.points = LongMath.saturatedAdd(scored.points, points(kind, path));
    next.frame = scored;
  }

  private long points(ScoreEvent.Kind kind, @Nullable LinkPath path) {
    return scoring.points(new ScoreEvent(kind, new GameState(next.copy()), path));
  }
}
