package dev.lianliankan.examples.swing;

import dev.lianliankan.examples.swing.dialog.CustomGame;
import dev.lianliankan.examples.swing.dialog.Dialogs;
import dev.lianliankan.examples.swing.dialog.Dialogs.Answer;
import dev.lianliankan.examples.swing.sound.Jukebox;
import dev.lianliankan.examples.swing.sound.Sound;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Status;
import java.util.List;

/** Notices that play has stopped, and asks how to go on. */
final class Endings {
  private final Table table;
  private final Dialogs dialogs;
  private final Records records;
  private final Jukebox jukebox;
  private final Runnable quit;
  private long announcedAt = -1;

  Endings(Table table, Dialogs dialogs, Records records, Jukebox jukebox, Runnable quit) {
    this.table = table;
    this.dialogs = dialogs;
    this.records = records;
    this.jukebox = jukebox;
    this.quit = quit;
  }

  /** Returns whether play has stopped for anything but a pause. */
  boolean isOver() {
    return !answers(table.game().state()).isEmpty();
  }

  void tick() {
    if (!isOver()) {
      announcedAt = -1;
    } else if (table.isQuiet() && announcedAt != table.changes()) {
      announcedAt = table.changes();
      jukebox.play(table.game().state().board().isCleared() ? Sound.CLEARED : Sound.LOST);
      table.interrupt(this::ask);
    }
  }

  /** Brings back a dialog that was closed without an answer. */
  void askAgain() {
    announcedAt = -1;
  }

  private void ask() {
    Game game = table.game();
    GameState state = game.state();
    Answer answer = dialogs.ending(state, answers(state));
    if (state.status() == Status.WON) {
      records.offer(game);
    }
    switch (answer) {
      case NEXT -> table.nextLevel();
      case AGAIN -> table.act(Game::restart);
      case SHUFFLE -> table.act(Game::shuffle);
      case REWIND -> table.search(Game::rewind, outcome -> {});
      case ANOTHER ->
          table.load(
              "problem.deal", () -> Opening.of(game.another(CustomGame.freshSeed())), () -> {});
      case QUIT -> quit.run();
      default -> table.say("say.ask_again");
    }
    if (answer == Answer.AGAIN) {
      askAgain(); // The same board may be lost at once.
    }
  }

  private static List<Answer> answers(GameState state) {
    return switch (state.status()) {
      case CLEARED -> List.of(Answer.NEXT, Answer.QUIT);
      case WON -> List.of(Answer.ANOTHER, Answer.QUIT);
      case TIME_UP -> List.of(Answer.AGAIN, Answer.QUIT);
      case STUCK -> List.of(Answer.SHUFFLE, Answer.AGAIN, Answer.QUIT);
      case LOST ->
          state.canUndo()
              ? List.of(Answer.AGAIN, Answer.REWIND, Answer.QUIT)
              : List.of(Answer.AGAIN, Answer.QUIT);
      default -> List.of();
    };
  }
}
