package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Miss;
import dev.lianliankan.search.Solution;
import dev.lianliankan.testkit.Drawn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Users' files must open for ever. Never change these samples: add those of a new version. */
class StoredFilesTest extends GameFixture {
  @Test
  void aCampaignOfVersion1OpensWhole() throws IOException {
    Campaign campaign = Campaign.read(getClass().getResourceAsStream("v1.campaign"));

    Rules left = Rules.classic().withGravity(Gravity.LEFT);
    Rules riddle =
        Rules.classic()
            .withTurns(1)
            .withBorder(Border.CLOSED)
            .withPair(List.of("tea"), List.of("茶"))
            .withGroup("plum", "orchid");
    Dealer lawn = Dealer.of(4, 6).withFaceCount(5).withDifficulty(Difficulty.EASY);
    Dealer pond =
        Dealer.of(Layout.named("ring").heldAgainst(Gravity.DOWN))
            .withRules(Rules.classic().withGravity(Gravity.DOWN))
            .withTilesPerFace(6);
    Dealer gate =
        Dealer.of(Drawn.layout("X X . X X", "X X # X X"))
            .withRules(left)
            .withPairs(3)
            .withFaces(List.of(Face.of("rose"), Face.of("sweet pea"), Face.of("茶")));
    Solution fixed = Solution.of(Drawn.board(riddle, "tea 茶", "plum orchid"), List.of(AA, BB));

    assertThat(campaign.name()).isEqualTo("花园, \"the garden\"");
    assertThat(campaign.notices()).isEmpty();
    assertThat(campaign.levels())
        .containsExactly(
            usual(Level.of(lawn), "Lawn").withTimePerPair(Duration.ofMillis(1500)),
            usual(Level.of(pond), "Pond").withoutTimeLimit().withHints(Level.UNLIMITED),
            usual(Level.of(gate), "Gate").withWhenStuck(WhenStuck.ASK),
            usual(Level.of(fixed), "Riddle").withWhenStuck(WhenStuck.END).withShuffles(0));
    assertThat(SavedGame.parse(Game.of(campaign, 1).save().toText()).restore().campaign())
        .isEqualTo(campaign);
  }

  private static Level usual(Level level, String name) {
    return level.withName(name).withTimeLimit(seconds(120)).withHints(3).withShuffles(2);
  }

  @Test
  void aSaveOfVersion1OpensWhole() {
    Game game = SavedGame.parse(sample("v1.save")).restore(options);
    GameState state = game.state();

    assertThat(game.seed()).isEqualTo(-42);
    assertThat(game.campaign().name()).isEqualTo("两关, two levels");
    assertThat(state).hasToString("PAUSED on level 2 of 3, 2 pairs left, score 110, after PT0.9S");
    assertThat(state.board().faceAt(1, 1)).contains(Face.of("green, 2"));
    assertThat(state.selection()).contains(Position.of(1, 0));
    assertThat(state.hint()).contains(Move.of(0, 0, 1, 0));
    assertThat(state.usedUndo() && state.usedSolution()).isTrue();
    assertThat(unsealed(game.save()))
        .isEqualTo(inVersion3(sample("v1.save")).replace("score: 110", "known-at: 0\nscore: 110"));
  }

  @Test
  void aSaveOfVersion2OpensWholeWithItsIds() {
    Game game = SavedGame.parse(sample("v2.save")).restore(options);

    assertThat(game.state())
        .hasToString("PLAYING on level 2 of 3, 3 pairs left, score 20, after PT1S");
    assertThat(game.state().pieces()).map(Piece::id).containsExactly(4, 3, 8, 9, 2, 5);
    assertThat(game.state().mistakesLeft()).hasValue(2);
    assertThat(game.state().miss().get().remedies()).containsExactly(Miss.Remedy.MORE_FACES);
    assertThat(game.save().data()).isEqualTo(Map.of("coins", "12"));
    assertThat(unsealed(game.save())).isEqualTo(inVersion3(sample("v2.save")));
  }

  @Test
  void anOlderSaveWithOtherSteeredBoardsIsNoCheat() {
    SavedGame saved = SavedGame.parse(sample("released/built-in.save"));
    SavedGame again = SavedGame.parse(saved.restore(options).save().toText());
    Referee referee = Referee.of(Campaign.builtIn(), 5);

    assertThat(referee.check(saved).foul()).contains(Foul.OLDER_VERSION);
    assertThat(referee.check(again))
        .hasToString(
            "Action 0 (0 start) cannot be checked: version 1 of the engine dealt this game, and version 2 deals such a board differently.");
    assertThat(referee.check(Game.of(Campaign.builtIn(), 6).save()).foul())
        .contains(Foul.WRONG_BOARD);
    assertThat(Referee.of(Level.of(Dealer.of(4, 6)), 5).check(saved).foul())
        .as("plain deals never change")
        .contains(Foul.WRONG_BOARD);
  }

  @Test
  void anOlderSaveWithATargetPlaysOnAndIsNeverCalledACheat() {
    SavedGame saved = SavedGame.parse(sample("v2-target.save"));
    Game game = saved.restore(options);

    assertThat(Referee.of(game.campaign(), 7).check(saved).foul())
        .isIn(Optional.empty(), Optional.of(Foul.OLDER_VERSION));
    assertThat(game.state().shufflesUsed()).isEqualTo(1);
    while (game.state().status() == Status.PLAYING) {
      play(game, game.hint().move().get());
    }
    assertThat(game.state().status()).isEqualTo(Status.WON);
  }

  private static String inVersion3(String save) {
    return save.replaceFirst("save: \\d", "save: 3").replace("scoring:", "dealt-by: 1\nscoring:");
  }

  /**
   * The save holds no board after its first, so the rules and their random draws must stay as they
   * are.
   */
  @Test
  void aSaveOfVersion3ReplaysThroughItsHouseRules() {
    Game game = SavedGame.parse(sample("v3.save")).restore(options);

    assertThat(game.state().board())
        .isEqualTo(Drawn.pieces(Rules.classic(), "2 3 1 3", "2 3 1 1", "1 3 2 2", "3 2 2 2*"));
    assertThat(game.state().level().id()).isEqualTo("tide");
    assertThat(game.state().revivals()).isEqualTo(1);
    assertThat(game.save().toText()).isEqualTo(sample("v3.save"));
  }

  @Test
  void progressOfVersion1OpensWhole() {
    assertThat(Progress.parse(sample("v1.progress")))
        .isEqualTo(
            Progress.empty()
                .withPassed("dock", 120, 2)
                .withPassed("gone = old", 5, 0)
                .withOpen("tide"));
  }

  @Test
  void scoresOfVersion1OpenWhole() {
    HighScores table = HighScores.parse(sample("v1.scores"));

    assertThat(table.capacity()).isEqualTo(5);
    assertThat(table.entries())
        .containsExactly(
            HighScore.of("王小明", 12_400, 15, LocalDate.of(2030, 1, 31)),
            HighScore.of("Doe, \"Jo\"", 900, 3, LocalDate.of(2029, 12, 1)).withUsedUndo(true),
            HighScore.of("two\nlines", 900, 2, LocalDate.of(2029, 11, 30)).withUsedSolution(true),
            HighScore.of("", -5, 1, LocalDate.of(2029, 2, 28))
                .withUsedUndo(true)
                .withUsedSolution(true));
    assertThat(table.toText()).isEqualTo(sample("v1.scores").replace("scores: 1", "scores: 2"));
  }

  /**
   * The release wrote these. Each hash is of all that it showed, from the save back to the level's
   * start.
   */
  @ParameterizedTest
  @CsvSource({"built-in, 870, 1110037403", "marks, 1970, 1364782386", "coded, 465, 530748841"})
  void savesOfTheFirstReleaseOpenWithTheirHistory(String name, long score, int hash) {
    SavedGame saved = SavedGame.parse(sample("released/" + name + ".save"));
    Game game = SavedGame.parse(saved.restore(options).save().toText()).restore(options);
    StringBuilder shown = new StringBuilder();
    do {
      Board board = game.state().board();
      shown.append(
          game.state()
              + "\n"
              + board.rules().gravity()
              + " "
              + Arrays.deepToString(board.toStrings())
              + "\n");
    } while (!game.undo().isRefused());

    assertThat(shown.toString().hashCode()).as("%s", shown).isEqualTo(hash);
    assertThat(saved.restore(options).state().score()).isEqualTo(score);
    if (!name.equals("built-in")) {
      Campaign levels =
          name.equals("marks")
              ? Campaign.parse(sample("released/marks.campaign"))
              : game.campaign();
      assertThat(Referee.of(levels, 5).withBombs(1).check(saved).state().get().score())
          .isEqualTo(score);
    }
    assertThat(HighScores.parse(sample("released/table.scores")).entries())
        .contains(HighScore.of(name + " 王", score, 2, LocalDate.of(2026, 1, 2)).withUsedUndo(true));
  }

  @Test
  void theExamplesInTheManualOpen() throws IOException {
    String manual = Files.readString(Path.of("../docs/game-files.md"));
    List<String> parts = Splitter.on("```\n").splitToList(manual);

    assertThat(Campaign.parse(parts.get(1)).levels()).hasSize(4);
    assertThat(SavedGame.parse(parts.get(3)).restore(options).save().toText())
        .isEqualTo(parts.get(3));
    assertThat(Progress.parse(parts.get(5)).toText()).isEqualTo(parts.get(5));
    assertThat(HighScores.parse(parts.get(7)).entries()).hasSize(2);
  }

  static Stream<UnaryOperator<String>> waysOfSaving() {
    return Stream.of(
        text -> (char) 0xfeff + text.replace("\n", "\r\n"),
        text -> "\n// A note.\n" + text.replace("\n", " \n\n  "),
        text -> text.strip().replace(": ", "："),
        text -> text.replace("hints", "HINTS").replace("end", "End").replace("undo", "Undo"));
  }

  @ParameterizedTest
  @MethodSource("waysOfSaving")
  void anEditorsHabitsChangeNothing(UnaryOperator<String> habit) {
    List<Function<String, Object>> readers =
        List.of(Campaign::parse, SavedGame::parse, HighScores::parse);
    List<String> names = List.of("v1.campaign", "v1.save", "v1.scores");
    for (int i = 0; i < names.size(); i++) {
      String text = sample(names.get(i));
      assertThat(readers.get(i).apply(habit.apply(text))).isEqualTo(readers.get(i).apply(text));
    }
  }
}
