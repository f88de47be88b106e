package dev.lianliankan.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Solution;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a save says. Nothing in it has been checked against the rules. */
@Immutable
final class Transcript {
  final Campaign campaign;
  final long seed;
  final boolean standardScoring;
  final ImmutableList<Action> actions;
  final Ending ending;

  Transcript(
      Campaign campaign, long seed, boolean standardScoring, List<Action> actions, Ending ending) {
    this.campaign = campaign;
    this.seed = seed;
    this.standardScoring = standardScoring;
    this.actions = ImmutableList.copyOf(actions);
    this.ending = ending;
  }

  static Transcript of(Session session, Scoring scoring) {
    List<Action> actions = session.log.toList();
    Solution known = session.frame.known;
    boolean logged = actions.stream().anyMatch(a -> a.hasBoard() && a.deal().equals(known));
    Ending ending =
        new Ending(
            session.elapsed,
            session.paused,
            session.selection,
            logged ? ImmutableList.of() : known.moves(),
            session.score());
    boolean standard = scoring.equals(Scoring.standard());
    return new Transcript(writable(session, actions), session.seed, standard, actions, ending);
  }

  /** A dealer made in code cannot be written, so the board that it deals stands in for it. */
  private static Campaign writable(Session session, List<Action> actions) {
    List<Action> starts =
        ImmutableList.copyOf(Iterables.filter(actions, a -> a.type == Action.Type.START));
    List<Level> levels = new ArrayList<>(session.campaign.levels());
    for (int i = 0; i < levels.size(); i++) {
      Level level = levels.get(i);
      if (!level.source.hasText()) {
        Action start =
            i < starts.size() ? starts.get(i) : Planner.start(session.campaign, session.seed, i);
        Source kept = Source.kept(start.deal(), Seeds.ofLevel(session.seed, i));
        levels.set(i, new Level(level.name(), kept, level.terms));
      }
    }
    return Campaign.of(levels).withName(session.campaign.name());
  }

  /** How the game stood when it was saved, beyond what its actions tell. */
  @Immutable
  static final class Ending {
    final long elapsed;
    final boolean paused;
    final @Nullable Position selection;

    /** The latest solution that a search found, or no moves. */
    final ImmutableList<Move> known;

    final long score;

    Ending(
        long elapsed, boolean paused, @Nullable Position selection, List<Move> known, long score) {
      this.elapsed = elapsed;
      this.paused = paused;
      this.selection = selection;
      this.known = ImmutableList.copyOf(known);
      this.score = score;
    }
  }
}
