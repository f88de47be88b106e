package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Move;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.search.Hint;
import dev.lianliankan.search.Postmortem;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The slow work of a game: searches, shuffles and deals. It changes nothing, and holds no lock. */
final class Planner {
  private Planner() {}

  static Action start(Campaign campaign, long seed, int levelIndex) {
    Source source = campaign.levels().get(levelIndex).source;
    return Action.of(Action.Type.START).dealing(source.open(Seeds.ofLevel(seed, levelIndex)));
  }

  static Plan nextLevel(Session session) throws Vetoed {
    return new Plan(tryToStart(session.campaign, session.seed, session.levelIndex + 1));
  }

  /** Like {@link #start}, but an interrupt is a veto. */
  static Action tryToStart(Campaign campaign, long seed, int levelIndex) throws Vetoed {
    try {
      return start(campaign, seed, levelIndex);
    } catch (DealException e) {
      requireNotInterrupted();
      throw e;
    }
  }

  static Plan hint(Session session, Solver solver) throws Vetoed {
    if (session.hint != null) {
      return new Plan(session.hint);
    }
    Hint hint = solver.hint(session.frame.board, session.frame.known);
    requireNotInterrupted();
    Action action = Action.hint(hint.move().get(), hint.safety());
    return new Plan(action, hint.solution().orElse(null), null);
  }

  static Plan solve(Session session, Solver solver) throws Vetoed {
    SolveResult result = solver.solve(session.frame.board, session.frame.known);
    requireNotInterrupted();
    return new Plan(Action.of(Action.Type.SOLVE), result.solution().orElse(null), result);
  }

  static Plan shuffle(Session session) throws Vetoed {
    Action action = shuffleOrNone(session);
    Vetoed.unless(action.type == Action.Type.SHUFFLE, Veto.NO_SHUFFLE_POSSIBLE);
    return new Plan(action);
  }

  static Action shuffleOrNone(Session session) throws Vetoed {
    Optional<Shuffle> shuffle = Shuffle.of(session.frame.board, Seeds.ofNextShuffle(session));
    if (shuffle.isPresent()) {
      return Action.of(Action.Type.SHUFFLE).dealing(shuffle.get().solution());
    }
    requireNotInterrupted();
    return Action.of(Action.Type.NO_SHUFFLE);
  }

  /**
   * What must follow at once, if anything. A player who is to be asked is not offered a shuffle
   * that does not exist, so that is looked for too.
   */
  static @Nullable Action sequel(Session session) throws Vetoed {
    if (session.status() != Status.STUCK) {
      return null;
    }
    Action action = shuffleOrNone(session);
    return session.owesShuffle || action.type == Action.Type.NO_SHUFFLE ? action : null;
  }

  /** Goes back through each run of plain moves, since a postmortem knows no bomb or shuffle. */
  static Plan rewind(Session session, Solver solver) throws Vetoed {
    int steps = 0;
    for (Frame frame = session.frame; frame != null; frame = frame.previous, steps++) {
      List<Move> run = new ArrayList<>();
      Solution known = frame.known;
      while (frame.path != null && !frame.shuffled && !known.board().equals(frame.board)) {
        run.add(requireNonNull(frame.move));
        frame = requireNonNull(frame.previous);
      }
      Postmortem postmortem = solver.postmortem(frame.board, Lists.reverse(run), known);
      requireNotInterrupted();
      steps += run.size();
      if (postmortem.movesKept().isPresent()) {
        steps -= postmortem.movesKept().getAsInt();
        Vetoed.unless(steps > 0, Veto.STILL_WINNABLE);
        Action action = Action.of(Action.Type.REWIND, steps);
        return new Plan(action, postmortem.lastWinnable().get(), null);
      }
    }
    throw new Vetoed(Veto.NEVER_WINNABLE);
  }

  static void requireNotInterrupted() throws Vetoed {
    Vetoed.unless(!Thread.currentThread().isInterrupted(), Veto.INTERRUPTED);
  }
}
