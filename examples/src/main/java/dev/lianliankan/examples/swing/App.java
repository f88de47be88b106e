package dev.lianliankan.examples.swing;

import dev.lianliankan.core.Position;
import dev.lianliankan.examples.swing.dialog.CustomGame;
import dev.lianliankan.examples.swing.dialog.Dialogs;
import dev.lianliankan.examples.swing.dialog.Dialogs.Answer;
import dev.lianliankan.examples.swing.look.Texts;
import dev.lianliankan.examples.swing.look.Theme;
import dev.lianliankan.examples.swing.sound.Jukebox;
import dev.lianliankan.examples.swing.window.Command;
import dev.lianliankan.examples.swing.window.GameWindow;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.swing.Timer;

/** Wires the parts together, and carries out the commands. It lives on the event thread. */
final class App {
  private static final Set<Command> HARMLESS =
      EnumSet.of(Command.MUTE, Command.MUSIC, Command.QUIT);

  private final Settings settings;
  private final Texts texts;
  private final GameWindow window;
  private final Jukebox jukebox;
  private final Dialogs dialogs;
  private final Table table;
  private final Records records;
  private final Filing filing;
  private final Endings endings;
  private final Demonstration demonstration;
  private final Timer ticker = new Timer(100, event -> tick());
  private CustomGame custom = CustomGame.classic();

  private App(Settings settings, Game game) {
    this.settings = settings;
    texts = settings.texts();
    window = new GameWindow(texts, this::run, this::pick, () -> game().pause());
    jukebox = new Jukebox(settings.muted());
    dialogs = new Dialogs(window.frame(), texts);
    table = new Table(game, window, texts, new Narrator(window, texts, jukebox), dialogs);
    records = new Records(settings.scores(), dialogs, texts);
    filing = new Filing(table, window, dialogs, texts);
    endings = new Endings(table, dialogs, records, jukebox, this::quit);
    demonstration = new Demonstration(table);
    ticker.setCoalesce(false); // A coalescing timer falls silent while its own dialog is open.
  }

  /** Opens the window on a game, whose clock stands still until it can be seen. */
  static App open(Settings settings, Opening opening) {
    boolean running = !opening.game().pause().isRefused();
    Theme.install(settings.texts().locale());
    App app = new App(settings, opening.game());
    app.table.begin(opening);
    app.window.open();
    if (running) {
      opening.game().resume();
    }
    app.refresh();
    app.ticker.start();
    return app;
  }

  GameWindow window() {
    return window;
  }

  Game game() {
    return table.game();
  }

  void close() {
    ticker.stop();
    table.close();
    jukebox.close();
    window.frame().dispose();
  }

  private void tick() {
    refresh();
    demonstration.tick();
    endings.tick();
  }

  private void refresh() {
    table.refresh();
    GameState state = game().state();
    jukebox.setResting(state.status() == Status.PAUSED);
    window.offer(
        command -> table.isDealing() ? HARMLESS.contains(command) : Offer.isEnabled(command, state),
        this::isOn);
  }

  private boolean isOn(Command command) {
    return switch (command) {
      case WATCH -> demonstration.isRunning();
      case PAUSE -> game().state().status() == Status.PAUSED;
      case MUTE -> jukebox.isMuted();
      case MUSIC -> jukebox.isMusicWanted();
      default -> false;
    };
  }

  private void pick(Position cell) {
    if (table.isDealing() || game().state().status() == Status.PAUSED) {
      run(Command.PAUSE);
      return;
    }
    demonstration.stop();
    if (endings.isOver()) {
      endings.askAgain();
    } else {
      table.act(game -> game.select(cell));
    }
  }

  private void run(Command command) {
    if (table.isDealing() && !HARMLESS.contains(command)) {
      return;
    }
    boolean watching = demonstration.isRunning();
    if (command != Command.PAUSE && !HARMLESS.contains(command)) {
      demonstration.stop();
    }
    switch (command) {
      case CAMPAIGN ->
          load(
              "problem.deal",
              () -> Opening.of(Game.of(Campaign.builtIn(), CustomGame.freshSeed())));
      case CUSTOM -> table.interrupt(() -> dialogs.customGame(custom).ifPresent(this::deal));
      case RESTART -> table.act(Game::restart);
      case OPEN ->
          table.interrupt(
              () ->
                  filing
                      .choose(command)
                      .ifPresent(
                          file ->
                              load(
                                  "problem.open",
                                  () ->
                                      Opening.ofBoards(
                                          file,
                                          settings.reading(),
                                          CustomGame.freshSeed(),
                                          texts))));
      case RESUME ->
          table.interrupt(
              () ->
                  filing
                      .choose(command)
                      .ifPresent(file -> load("problem.open", () -> Opening.ofSave(file))));
      case SAVE -> table.interrupt(() -> filing.save(() -> {}));
      case SCORES -> table.interrupt(records::show);
      case HELP -> table.interrupt(dialogs::help);
      case QUIT -> table.interrupt(this::confirmQuit);
      case HINT -> table.search(Game::hint, outcome -> {});
      case REWIND -> table.search(Game::rewind, outcome -> {});
      case SHUFFLE -> table.act(Game::shuffle);
      case UNDO -> table.act(Game::undo);
      case REDO -> table.act(Game::redo);
      case MUTE -> jukebox.toggleMute();
      case MUSIC -> jukebox.toggleMusic();
      case WATCH -> {
        if (!watching) {
          demonstration.start();
        }
      }
      case PAUSE -> {
        if (game().resume().isRefused()) {
          game().pause();
        }
      }
    }
    refresh();
  }

  private void deal(CustomGame wanted) {
    custom = wanted;
    load("problem.deal", () -> Opening.of(Game.of(wanted.level(), wanted.seed())));
  }

  private void load(String problemKey, Callable<Opening> opening) {
    table.load(problemKey, opening, this::leaveGame);
  }

  private void confirmQuit() {
    if (!table.hasUnsavedMoves() || game().state().status() == Status.WON) {
      quit();
      return;
    }
    switch (dialogs.question(
        "quit.title", texts.get("quit.text"), List.of(Answer.SAVE, Answer.QUIT, Answer.CANCEL))) {
      case SAVE -> filing.save(this::close);
      case QUIT -> quit();
      default -> {}
    }
  }

  private void quit() {
    leaveGame();
    close();
  }

  /** A game that was saved is not over, so it gets no place in the high scores yet. */
  private void leaveGame() {
    if (table.hasUnsavedMoves()) {
      table.interrupt(() -> records.offer(game()));
    }
  }
}
