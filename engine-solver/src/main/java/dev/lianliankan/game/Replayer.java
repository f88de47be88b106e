package dev.lianliankan.game;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.search.Solution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a transcript through the rules, up to the first thing that is wrong with it. */
final class Replayer {
  /** A further test of each action that the rules allow. */
  interface Audit {
    /** The session is the one before the action; null for the first. */
    void check(@Nullable Session session, Action action) throws Fouled;
  }

  private final Campaign campaign;
  private final long seed;
  private final Scoring scoring;
  private final Audit audit;

  Replayer(Campaign campaign, long seed, Scoring scoring, Audit audit) {
    this.campaign = campaign;
    this.seed = seed;
    this.scoring = scoring;
    this.audit = audit;
  }

  /** Replays a save on its own terms, trusting its deals. */
  static Ruling replay(Transcript transcript, Scoring scoring) {
    return new Replayer(transcript.campaign, transcript.seed, scoring, (session, action) -> {})
        .run(transcript);
  }

  Ruling run(Transcript transcript) {
    List<Action> actions = transcript.actions;
    Session session = null;
    int index = 0;
    try {
      session = begin(actions);
      for (index = 1; index < actions.size(); index++) {
        session = step(session, actions.get(index));
      }
      session = end(session, transcript.ending);
      Fouled.unless(
          session.score() == transcript.ending.score,
          Foul.WRONG_SCORE,
          "the score is " + session.score() + ", not " + transcript.ending.score);
      return new Ruling(session, null, index, "");
    } catch (Fouled fouled) {
      String what =
          index < actions.size()
              ? "Action " + index + " (" + ActionText.format(actions.get(index)) + ")"
              : "The end of the game";
      return new Ruling(session, fouled, index, what + " is wrong: " + fouled.clause + ".");
    }
  }

  private Session begin(List<Action> actions) throws Fouled {
    Fouled.unless(
        !actions.isEmpty() && actions.get(0).type == Action.Type.START,
        Foul.WRONG_BOARD,
        "no level has started");
    Action start = actions.get(0);
    Fouled.unless(start.time == 0, Foul.WRONG_TIME, "the clock starts at 0");
    audit.check(null, start);
    return Rulebook.begin(campaign, seed, start, scoring);
  }

  private Session step(Session before, Action action) throws Fouled {
    boolean shuffles = action.type == Action.Type.SHUFFLE;
    if (!shuffles && action.type != Action.Type.NO_SHUFFLE) {
      requireNoShuffleOwed(before);
    }
    Session session = before.after(action.time - before.elapsed);
    try {
      Permits.require(session, action.type);
      requireTime(session, action.time);
      if (shuffles) {
        requireSameTiles(session.frame.board, action.deal().board());
      }
      Session after = Rulebook.apply(session, action, scoring);
      audit.check(session, action);
      return after;
    } catch (Vetoed vetoed) {
      throw new Fouled(vetoed);
    }
  }

  private static Session end(Session last, Transcript.Ending ending) throws Fouled {
    requireNoShuffleOwed(last);
    Session session = last.after(ending.elapsed - last.elapsed).copy();
    requireTime(session, ending.elapsed);
    try {
      if (ending.paused) {
        Permits.requirePlaying(session);
      }
      if (ending.selection != null && !session.frame.board.hasTile(ending.selection)) {
        throw new Vetoed(Refusal.NO_TILE);
      }
    } catch (Vetoed vetoed) {
      throw new Fouled(vetoed);
    }
    session.paused = ending.paused;
    session.selection = ending.selection;
    remember(session, ending.known);
    return session;
  }

  /** A solution belongs to the latest position with as many pairs as it has moves. */
  private static void remember(Session session, List<Move> known) {
    Frame solved = session.frame;
    while (solved != null && solved.board.tileCount() != 2 * known.size()) {
      solved = solved.previous;
    }
    if (solved != null && !known.isEmpty()) {
      session.frame = session.frame.copy();
      session.frame.known = Solution.of(solved.board, known);
    }
  }

  private static void requireNoShuffleOwed(Session session) throws Fouled {
    Fouled.unless(!session.owesShuffle, Foul.WRONG_SHUFFLE, "an automatic shuffle is missing");
  }

  private static void requireTime(Session session, long time) throws Fouled {
    Fouled.unless(session.elapsed == time, Foul.WRONG_TIME, "the clock cannot show that time");
  }

  private static void requireSameTiles(Board before, Board after) throws Fouled {
    Fouled.unless(
        before.rules().equals(after.rules())
            && before.faceCounts().equals(after.faceCounts())
            && Layout.of(before).equals(Layout.of(after)),
        Foul.WRONG_SHUFFLE,
        "a shuffle keeps the same tiles on the same cells");
    Fouled.unless(Moves.exists(after), Foul.WRONG_SHUFFLE, "a shuffle leaves a move");
  }
}
