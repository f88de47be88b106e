package dev.lianliankan.examples.swing;

import dev.lianliankan.examples.swing.dialog.Dialogs;
import dev.lianliankan.examples.swing.look.Texts;
import dev.lianliankan.examples.swing.window.GameWindow;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Outcome;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;

/** The game that is being played. It sends actions to the worker, and shows what comes back. */
final class Table implements AutoCloseable {
  /** Moves can be as many as the square of the tiles, and counting them means listing them. */
  private static final int MOST_TILES_TO_COUNT_MOVES = 4_000;

  private final Worker worker = new Worker();
  private final GameWindow window;
  private final Texts texts;
  private final Narrator narrator;
  private final Readout readout;
  private final Dialogs dialogs;
  private Game game;
  private boolean dealing;
  private int interruptions;
  private long changes;
  private long changesWhenSaved;

  Table(Game game, GameWindow window, Texts texts, Narrator narrator, Dialogs dialogs) {
    this.game = game;
    this.window = window;
    this.texts = texts;
    this.narrator = narrator;
    this.dialogs = dialogs;
    this.readout = new Readout(window, texts);
  }

  Game game() {
    return game;
  }

  boolean isDealing() {
    return dealing;
  }

  /** Returns whether no job, animation or dialog is under way. */
  boolean isQuiet() {
    return worker.isIdle() && interruptions == 0 && !window.view().isMoving();
  }

  /** Returns a number that grows whenever the board changes. */
  long changes() {
    return changes;
  }

  /** Returns whether leaving now would lose points that no file holds. */
  boolean hasUnsavedMoves() {
    return changes != changesWhenSaved && game.state().score() > 0;
  }

  void markSaved() {
    changesWhenSaved = changes;
  }

  /** Takes an action, for which a search that is under way gives way. */
  void act(Function<Game, Outcome> action) {
    Game acting = game;
    worker.stopSearch();
    worker.run(() -> action.apply(acting), this::show, failure("problem.game"));
  }

  /** Takes a slow action, which the next action cancels at no cost. */
  void search(Function<Game, Outcome> action, Consumer<Outcome> then) {
    Game acting = game;
    say("say.thinking");
    Consumer<Outcome> show = this::show;
    worker.search(() -> action.apply(acting), show.andThen(then), failure("problem.game"));
  }

  void say(String key) {
    window.say(texts.get(key));
  }

  void nextLevel() {
    behindCurtain("problem.deal", game::nextLevel, this::show);
  }

  /** Deals or reads another game. If that fails, this one goes on. */
  void load(String problemKey, Callable<Opening> opening, Runnable beforeLeaving) {
    behindCurtain(
        problemKey,
        opening,
        loaded -> {
          boolean running = !loaded.game().pause().isRefused();
          beforeLeaving.run();
          begin(loaded);
          if (running) {
            game.resume();
          }
        });
  }

  void begin(Opening opening) {
    game = opening.game();
    window.view().showBoard(game.state().board());
    window.say(
        opening.notices().isEmpty()
            ? texts.get("say.welcome")
            : String.join(" ", opening.notices()));
    boardChanged(game.state());
    markSaved();
  }

  /** Runs a job that leaves the game as it is, such as saving it. */
  <T> void inBackground(String problemKey, Callable<T> job, Consumer<T> done) {
    worker.run(job, done, failure(problemKey));
  }

  /** Stops the clock and hides the tiles for as long as a dialog is open. */
  void interrupt(Runnable dialog) {
    Game held = game;
    boolean running = !held.pause().isRefused();
    interruptions++;
    try {
      refresh();
      dialog.run();
    } finally {
      interruptions--;
      if (running && !dealing) {
        held.resume();
      }
    }
  }

  void refresh() {
    if (!dealing) {
      readout.show(game, game.state(), interruptions > 0);
    }
  }

  @Override
  public void close() {
    worker.close();
  }

  private <T> void behindCurtain(String problemKey, Callable<T> job, Consumer<T> done) {
    game.pause();
    dealing = true;
    window.stage().cover(texts.get("curtain.dealing"), "");
    worker.stopSearch();
    Consumer<T> arrive = result -> dealing = false;
    Consumer<Throwable> fail = problem -> dealing = false;
    worker.run(job, arrive.andThen(done), fail.andThen(failure(problemKey)));
  }

  private void show(Outcome outcome) {
    narrator.tell(outcome);
    if (!outcome.before().board().equals(outcome.state().board())) {
      boardChanged(outcome.state());
    }
    refresh();
  }

  private void boardChanged(GameState state) {
    changes++;
    inBackground(
        "problem.game",
        () ->
            state.board().tileCount() <= MOST_TILES_TO_COUNT_MOVES
                ? OptionalInt.of(state.moves().size())
                : OptionalInt.empty(),
        readout::showMoves);
  }

  private Consumer<Throwable> failure(String key) {
    return problem -> interrupt(() -> dialogs.problem(key, Problems.explain(problem, texts)));
  }
}
