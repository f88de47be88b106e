package dev.lianliankan.web;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.lianliankan.web.Fields.fields;

import com.google.common.collect.Lists;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameOptions;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Outcome;
import dev.lianliankan.game.Piece;
import dev.lianliankan.game.PowerUp;
import dev.lianliankan.game.Referee;
import dev.lianliankan.game.Ruling;
import dev.lianliankan.game.SavedGame;
import dev.lianliankan.game.Veto;
import dev.lianliankan.path.Refusal;
import dev.lianliankan.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Starts, saves and referees games, and describes their states and outcomes. */
final class Games {
  private Games() {}

  static Supplier<Game> start(Options options) {
    Campaign campaign = Levels.campaign(options);
    long seed = options.seed();
    GameOptions settings = settings(options);
    return () -> Game.of(campaign, seed, settings);
  }

  static GameOptions settings(Options options) {
    GameOptions settings = GameOptions.defaults();
    settings =
        options.apply(
            settings,
            "clock",
            Input::function,
            (so, clock) -> so.withClock(() -> (long) clock.call().number()));
    return options
        .budget()
        .map(Solver.standard()::withBudget)
        .map(settings::withSolver)
        .orElse(settings);
  }

  static PowerUp powerUp(String name, Options options) {
    PowerUp edits = PowerUp.named(name);
    edits = withEach(edits, options, "remove", (so, move) -> so.removing(move.move()));
    edits = withEach(edits, options, "thaw", (so, cell) -> so.thawing(cell.position()));
    edits = withEach(edits, options, "break", (so, cell) -> so.breaking(cell.position()));
    return withEach(
        edits,
        options,
        "add",
        (so, tile) -> so.adding(tile.get("position").position(), tile.get("face").face()));
  }

  private static PowerUp withEach(
      PowerUp edits, Options options, String name, BiFunction<PowerUp, Input, PowerUp> edit) {
    for (Input item : options.get(name).map(items -> items.list(each -> each)).orElse(List.of())) {
      edits = edit.apply(edits, item);
    }
    return edits;
  }

  static Referee referee(Options options) {
    checkArgument(
        options.get("seed").isPresent(), "A referee needs the seed that the game was given.");
    Referee referee = Referee.of(Levels.campaign(options), options.seed());
    referee = options.apply(referee, "bombs", Input::limit, Referee::withBombs);
    referee = options.apply(referee, "continuations", Input::limit, Referee::withContinuations);
    referee = options.apply(referee, "restarts", Input::limit, Referee::withRestarts);
    referee = options.apply(referee, "grantedHints", Input::limit, Referee::withGrantedHints);
    referee = options.apply(referee, "grantedShuffles", Input::limit, Referee::withGrantedShuffles);
    referee =
        options.apply(referee, "grantedTimeMs", Input::milliseconds, Referee::withGrantedTime);
    return options.applyEntries(referee, "powerUps", Games::allow);
  }

  private static Referee allow(Referee referee, String name, Input terms) {
    Input allows = terms.get("allows").function();
    return referee.withPowerUps(
        name,
        terms.get("uses").limit(),
        (state, edits) -> allows.call(describe(state), describe(edits)).flag());
  }

  private static Fields describe(PowerUp edits) {
    List<Fields> added = new ArrayList<>();
    edits
        .added()
        .forEach((cell, face) -> added.add(fields().with("position", cell).with("face", face)));
    return fields()
        .with("remove", edits.pairs())
        .with("thaw", edits.thawed())
        .with("break", edits.broken())
        .with("add", added);
  }

  static Fields check(SavedGame save, Referee referee) {
    Ruling ruling = referee.check(save);
    return fields()
        .with("valid", ruling.isValid())
        .with("won", ruling.isWon())
        .with("foul", ruling.foul())
        .with("actionIndex", ruling.actionIndex())
        .with("state", ruling.state().map(Games::describe));
  }

  static Fields describe(GameState state) {
    return fields()
        .with("status", state.status())
        .with("board", state.board())
        .with("pieces", describe(state.pieces()))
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
        .with("elapsedMs", state.elapsed())
        .with("timeLeftMs", state.timeLeft())
        .with("timeLimitMs", state.timeLimit())
        .with("canHint", state.canHint())
        .with("canShuffle", state.canShuffle())
        .with("canUndo", state.canUndo())
        .with("canRedo", state.canRedo())
        .with("usedUndo", state.usedUndo())
        .with("usedSolution", state.usedSolution())
        .with("lostBecause", state.lostBecause())
        .with("miss", state.miss());
  }

  static Fields describe(Outcome outcome) {
    Optional<String> why =
        outcome.refusal().isPresent()
            ? outcome.refusal().map(Refusal::description)
            : outcome.veto().map(Veto::description);
    return fields()
        .with("kind", outcome.kind())
        .with("state", describe(outcome.state()))
        .with("veto", outcome.veto())
        .with("refusal", outcome.refusal())
        .with("description", why)
        .with("mistake", outcome.isMistake())
        .with("move", outcome.move())
        .with("path", outcome.path())
        .with("points", outcome.points())
        .with("effects", outcome.effects())
        .with("removed", describe(outcome.removed()))
        .with("added", describe(outcome.added()))
        .with("changed", describe(outcome.changed()))
        .with("shuffled", outcome.isShuffled())
        .with("loosened", outcome.loosened())
        .with("shuffleFailure", outcome.shuffleFailure())
        .with("safety", outcome.safety())
        .with("solveResult", outcome.solveResult().map(Searching::describe));
  }

  private static List<Fields> describe(List<Piece> pieces) {
    return Lists.transform(
        pieces,
        piece ->
            fields()
                .with("id", piece.id())
                .with("kind", piece.kind())
                .with("face", piece.face())
                .with("position", piece.position())
                .with("depth", piece.depth())
                .with("ice", piece.ice()));
  }
}
