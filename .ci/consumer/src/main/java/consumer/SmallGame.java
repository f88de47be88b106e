package consumer;

import dev.lianliankan.Lianliankan;
import dev.lianliankan.core.Board;
import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Game;
import dev.lianliankan.game.Referee;
import dev.lianliankan.game.SavedGame;
import dev.lianliankan.game.Status;
import dev.lianliankan.text.BoardText;

/** Uses what a game uses: deals, text, hints, undo, shuffles, saves and the referee. */
public final class SmallGame {
  private SmallGame() {}

  public static void main(String[] args) {
    Board board = Lianliankan.deal(8, 18, 2026).board();
    check(BoardText.parse(BoardText.format(board)).equals(board), "The text lost the board");

    Campaign campaign = Campaign.builtInWithPieces();
    Game game = Game.of(campaign, 2026);
    game.shuffle();
    game.play(game.state().moves().get(0));
    game.undo();
    check(game.hint().move().isPresent(), "There is no hint");
    do {
      game.solve().solveResult().get().solution().get().moves().forEach(game::play);
    } while (!game.nextLevel().isRefused());
    check(game.state().status() == Status.WON, "The solutions did not win the campaign");

    SavedGame saved = SavedGame.parse(game.save().toText());
    check(saved.restore().state().board().equals(game.state().board()), "The save lost the board");
    check(Referee.of(campaign, 2026).check(saved).isValid(), "The referee refused the game");
    System.out.println("Played, saved and refereed " + String.join(" ", args));
  }

  static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
