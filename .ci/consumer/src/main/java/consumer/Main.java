package consumer;

import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.Status;
import dev.lianliankan.text.BoardText;

/** Plays a game with the installed jars. Its argument says on which path it should find them. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    boolean modular = args[0].equals("module-path");
    Module core = Board.class.getModule();
    check(core.isNamed() == modular, "The engine is not on the " + args[0]);
    check(
        !modular || !core.isExported("dev.lianliankan.core.internal", Main.class.getModule()),
        "The engine's internals are exported");

    Board board = Lianliankan.deal(8, 18, 2026).board();
    check(BoardText.parse(BoardText.format(board)).equals(board), "The text lost the board");

    Game game = Game.of(board);
    for (int pair = 0; pair < 8 * 18 / 2; pair++) {
      game.play(Lianliankan.hint(game.state().board()).move().orElseThrow());
    }
    check(game.state().status() == Status.WON, "Hints did not win the game");
    System.out.println("Won on the " + args[0]);
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
