import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lianliankan.game.Campaign;
import dev.lianliankan.game.Referee;
import dev.lianliankan.game.Ruling;
import dev.lianliankan.game.SavedGame;
import java.io.IOException;

/** Referees a save of the campaign with pieces, from standard input, for the seed it is given. */
public class Judge {
  public static void main(String[] args) throws IOException {
    SavedGame save = SavedGame.parse(new String(System.in.readAllBytes(), UTF_8));
    Ruling ruling = Referee.of(Campaign.builtInWithPieces(), Long.parseLong(args[0])).check(save);
    System.out.print(
        ruling.isWon() ? "won " + ruling.state().get().score() : ruling.foul().get().name());
  }
}
