package dev.lianliankan.web;

import static dev.lianliankan.web.PlainObject.object;

import com.google.common.collect.Lists;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Position;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Outcome;
import dev.lianliankan.game.Piece;
import dev.lianliankan.game.ScoreEvent;
import dev.lianliankan.game.Scoring;
import dev.lianliankan.game.Veto;
import dev.lianliankan.path.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Describes the states, outcomes and score events of a game. */
final class Snapshots {
  private Snapshots() {}

  static PlainObject describe(GameState state) {
    return object()
        .with("status", state.status())
        .with("board", state.board())
        .withLazy("pieces", () -> describe(state.pieces()))
        .with("selection", state.selection())
        .with("hint", state.hint())
        .with("level", Levels.describe(state.level()))
        .with("levelNumber", state.levelNumber())
        .with("levelCount", state.levelCount())
        .with("score", state.score())
        .with("levelScore", state.levelScore())
        .with("stars", state.stars())
        .with("streak", state.streak())
        .with("pairsLeft", state.pairsLeft())
        .with("movesPlayed", state.movesPlayed())
        .with("toCollect", state.toCollect())
        .with("mistakes", state.mistakes())
        .with("mistakesLeft", state.mistakesLeft())
        .with("hintsLeft", state.hintsLeft())
        .with("shufflesLeft", state.shufflesLeft())
        .with("hintsUsed", state.hintsUsed())
        .with("shufflesUsed", state.shufflesUsed())
        .with("restarts", state.restarts())
        .with("elapsedMs", state.elapsed())
        .with("totalElapsedMs", state.totalElapsed())
        .with("scoredElapsedMs", state.scoredElapsed())
        .with("timeLeftMs", state.timeLeft())
        .with("timeLimitMs", state.timeLimit())
        .with("canHint", state.canHint())
        .with("canShuffle", state.canShuffle())
        .with("canUndo", state.canUndo())
        .with("canRedo", state.canRedo())
        .with("usedUndo", state.usedUndo())
        .with("usedRevival", state.usedRevival())
        .with("usedSolution", state.usedSolution())
        .with("lostBecause", state.lostBecause())
        .with("revivals", state.revivals())
        .withLazy("canRevive", state::canRevive)
        .with("endless", state.isEndless())
        .withLazy("ruleStatus", state::ruleStatus)
        .withLazy("ruleMarks", () -> marks(state))
        .with("miss", state.miss());
  }

  /** A list, since a state must be plain data to leave a worker. */
  private static List<PlainObject> marks(GameState state) {
    List<PlainObject> marks = new ArrayList<>();
    for (Piece piece : state.level().rules().isEmpty() ? List.<Piece>of() : state.pieces()) {
      if (piece.depth() == 0) {
        Optional<String> whyLocked = state.whyLocked(piece.position());
        List<String> badges = state.badges(piece.position());
        if (whyLocked.isPresent() || !badges.isEmpty()) {
          marks.add(
              object()
                  .with("position", piece.position())
                  .with("whyLocked", whyLocked)
                  .with("badges", badges));
        }
      }
    }
    return marks;
  }

  /** The path of a pair just played starts at the tile that was selected, or else named, first. */
  static PlainObject describe(Outcome outcome, Optional<Position> namedFirst) {
    Optional<LinkPath> path =
        outcome.path().map(found -> namedFirst.map(cell -> Plays.from(cell, found)).orElse(found));
    if (outcome.kind() == Outcome.Kind.MATCHED && outcome.before().selection().isPresent()) {
      path = path.map(found -> Plays.from(outcome.before().selection().get(), found));
    }
    Optional<String> why =
        outcome
            .whyForbidden()
            .or(() -> outcome.refusal().map(Refusal::description))
            .or(() -> outcome.veto().map(Veto::description));
    return object()
        .with("kind", outcome.kind())
        .withLazy("before", () -> describe(outcome.before()))
        .with("state", describe(outcome.state()))
        .with("veto", outcome.veto())
        .with("refusal", outcome.refusal())
        .with("whyForbidden", outcome.whyForbidden())
        .with("description", why)
        .with("mistake", outcome.isMistake())
        .with("move", outcome.move())
        .with("path", path)
        .with("points", outcome.points())
        .with("effects", outcome.effects())
        .withLazy("stages", outcome::stages)
        .with("removed", describe(outcome.removed()))
        .with("added", describe(outcome.added()))
        .with("changed", describe(outcome.changed()))
        .with("falls", outcome.falls())
        .with("settledBoard", outcome.settledBoard())
        .with("shuffled", outcome.isShuffled())
        .with("shifts", outcome.shifts())
        .with("loosened", outcome.loosened())
        .with("shuffleFailure", outcome.shuffleFailure())
        .with("safety", outcome.safety())
        .with("solveResult", outcome.solveResult().map(Searching::describe));
  }

  private static List<PlainObject> describe(List<Piece> pieces) {
    return Lists.transform(
        pieces,
        piece ->
            object()
                .with("id", piece.id())
                .with("kind", piece.kind())
                .with("face", piece.face())
                .with("position", piece.position())
                .with("depth", piece.depth())
                .with("ice", piece.ice()));
  }

  static PlainObject describe(ScoreEvent event) {
    return object()
        .with("kind", event.kind())
        .with("standardPoints", Scoring.standard().points(event))
        .with("tiles", describe(event.tiles()))
        .with(
            "powerUp",
            event
                .powerUp()
                .map(
                    used ->
                        object().with("name", used.name()).with("edits", PowerUps.describe(used))))
        .withLazy("path", event::path)
        .withLazy("pathCells", event::pathCells)
        .withLazy("before", () -> describe(event.before()))
        .withLazy("state", () -> describe(event.state()));
  }
}
