package dev.lianliankan.game.internal.replay;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.game.internal.level.CampaignSpec;
import dev.lianliankan.game.internal.level.NamedValues;
import dev.lianliankan.game.internal.session.Action;
import dev.lianliankan.game.internal.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a save says. Nothing in it has been checked against the rules, and nothing is written to
 * once it is handed on.
 */
public final class GameRecord implements Cloneable {
  public final CampaignSpec campaign;
  public final ImmutableList<Action> actions;
  public long seed;
  public boolean standardScoring;
  public ImmutableMap<String, String> data = ImmutableMap.of();

  // How the game stood when it was saved, beyond what its actions tell.
  public long elapsed;
  public boolean paused;
  public @Nullable Position selection;
  public long score;

  /** The solver's latest solution, or no moves. */
  public List<Move> known = ImmutableList.of();

  /** The number of the step that it starts from; -1 in a save of version 1. */
  public int knownAt = -1;

  public GameRecord(CampaignSpec campaign, List<Action> actions) {
    this.campaign = campaign;
    this.actions = ImmutableList.copyOf(actions);
  }

  public static GameRecord of(
      Session session, boolean standardScoring, ImmutableMap<String, String> data) {
    GameRecord game = new GameRecord(session.campaign, session.log.toList());
    game.seed = session.seed;
    game.standardScoring = standardScoring;
    game.data = data;
    game.elapsed = session.elapsed;
    game.paused = session.paused;
    game.selection = session.selection;
    game.score = session.score();
    if (session.found != null) {
      game.known = session.found.solution.moves();
      game.knownAt = session.found.step;
    }
    return game;
  }

  public GameRecord withData(String name, String text) {
    try {
      GameRecord copy = (GameRecord) clone();
      copy.data = NamedValues.with(data, name, text);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
