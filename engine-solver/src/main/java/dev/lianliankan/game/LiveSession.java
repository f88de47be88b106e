package dev.lianliankan.game;

import com.google.common.math.LongMath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import org.jspecify.annotations.Nullable;

/**
 * The one changing thing in a game: its latest session, kept up with the clock. Slow work is done
 * outside the lock, and done again if another action came first.
 */
final class LiveSession {
  /** A step that may refuse. */
  interface Step<T> {
    T take(Session session) throws Vetoed;
  }

  private final GameOptions options;
  private Session session;
  private long reading;

  LiveSession(Session session, GameOptions options) {
    this.options = options;
    this.session = session;
    reading = options.clock().millis();
  }

  synchronized Session now() {
    long earlier = reading;
    reading = options.clock().millis();
    session = session.after(LongMath.saturatedSubtract(reading, earlier));
    return session;
  }

  /** Changes what is not logged: the pause or the selection. The step gets a copy to set. */
  synchronized Outcome adjust(Step<Outcome.Kind> step) {
    Session before = now();
    Session after = before.copy();
    try {
      Outcome.Kind kind = step.take(after);
      session = after;
      return Outcome.of(kind, before, after);
    } catch (Vetoed vetoed) {
      return Outcome.refused(vetoed, before, before);
    }
  }

  Outcome act(Action.Type type, Step<Plan> planning) {
    Outcome outcome = null;
    while (outcome == null) {
      outcome = tryToAct(now(), type, planning);
    }
    return outcome;
  }

  Outcome select(Position tile) {
    Outcome outcome = null;
    while (outcome == null) {
      Session seen;
      Move move;
      synchronized (this) {
        seen = now();
        move = Selecting.completedMove(seen, tile);
        if (move == null) {
          Outcome selected = Selecting.select(seen, tile);
          session = selected.state().session;
          return selected;
        }
      }
      Plan plan = new Plan(Action.of(Action.Type.MOVE, move));
      outcome = tryToAct(seen, Action.Type.MOVE, any -> plan);
    }
    return outcome;
  }

  /** Returns null if another action came first. */
  private @Nullable Outcome tryToAct(Session seen, Action.Type type, Step<Plan> planning) {
    Scoring scoring = options.scoring();
    Session before = seen;
    try {
      Permits.require(seen, type);
      Plan plan = planning.take(seen);
      Action sequel = Planner.sequel(plan.applyTo(seen, scoring));
      Session after;
      synchronized (this) {
        before = now();
        if (!before.log.equals(seen.log)) {
          return null;
        }
        // Applied anew, since time may have run out or the game been paused in the meantime.
        after = plan.applyTo(before, scoring);
        after = sequel == null ? after : Rulebook.apply(after, sequel, scoring);
        session = after;
      }
      return Outcome.of(plan, sequel, before, after);
    } catch (Vetoed vetoed) {
      Session current = now();
      boolean stillHolds = current.log.equals(before.log) && current.status() == before.status();
      return stillHolds ? Outcome.refused(vetoed, current, current) : null;
    }
  }
}
