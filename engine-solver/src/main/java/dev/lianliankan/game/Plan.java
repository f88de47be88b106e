package dev.lianliankan.game;

import dev.lianliankan.search.Solution;
import dev.lianliankan.search.SolveResult;
import org.jspecify.annotations.Nullable;

/** An action with the slow work for it done, ready to be applied in an instant. */
final class Plan {
  final Action action;

  /** A solution of the position that the action leads to. */
  final @Nullable Solution found;

  final @Nullable SolveResult result;

  Plan(Action action) {
    this(action, null, null);
  }

  Plan(Action action, @Nullable Solution found, @Nullable SolveResult result) {
    this.action = action;
    this.found = found;
    this.result = result;
  }

  Session applyTo(Session session, Scoring scoring) throws Vetoed {
    Session next = Rulebook.apply(session, action, scoring);
    if (found != null) {
      next.frame = next.frame.copy();
      next.frame.known = found;
    }
    return next;
  }
}
