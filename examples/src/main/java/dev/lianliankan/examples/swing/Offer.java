package dev.lianliankan.examples.swing;

import dev.lianliankan.examples.swing.window.Command;
import dev.lianliankan.game.GameState;
import dev.lianliankan.game.Status;

/** Which commands are worth offering. The game itself still has the last word. */
final class Offer {
  private Offer() {}

  static boolean isEnabled(Command command, GameState state) {
    return switch (command) {
      case HINT -> state.canHint();
      case SHUFFLE -> state.canShuffle();
      case UNDO, REWIND -> state.canUndo();
      case REDO -> state.canRedo();
      case WATCH -> state.status() == Status.PLAYING;
      case PAUSE -> state.status() == Status.PLAYING || state.status() == Status.PAUSED;
      default -> true;
    };
  }
}
