package dev.lianliankan.game;

import java.time.Duration;

/**
 * The rule that gives points. It must be quick, and a pure function of the event. A game asks it
 * once for each event, under its lock, and not for a redo; but every event is asked again whenever
 * a save is resumed or checked.
 *
 * <pre>{@code
 * Scoring dearHints =
 *     event -> event.kind() == ScoreEvent.Kind.HINT ? -50 : Scoring.standard().points(event);
 * }</pre>
 */
@FunctionalInterface
public interface Scoring {
  /** Returns the points for an event, which may be negative. Give 0 for a kind you do not know. */
  long points(ScoreEvent event);

  /** Returns how soon a pair must follow the last to lengthen a streak: by default 3 seconds. */
  default Duration streakWindow() {
    return Duration.ofSeconds(3);
  }

  /**
   * Returns the standard rule, which never changes. A pair gives 10 points, and 5 more for each
   * pair before it in its streak, up to 50 in all. Clearing a level gives 5 for each whole second
   * left. Nothing else gives or costs any.
   */
  static Scoring standard() {
    return StandardScoring.INSTANCE;
  }
}
