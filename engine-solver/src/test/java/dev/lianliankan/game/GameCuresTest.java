package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.text.BoardText;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.FormatException.Problem;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Whoever does as the refusal of a campaign, a save or a score table advises gets what was meant.
 */
class GameCuresTest {
  private static final Level FIXED = Level.of(BoardText.parse("A A"));
  private static final Dealer DEALER = Dealer.of(2, 2);
  private static final String SCORES =
      "lianliankan-scores: 1|entry: 70 2 2030-01-31 - Mei|end: scores";
  private static final SavedGame SAVE = afterOneMove();
  private static final HighScores TABLE =
      HighScores.empty().with(HighScore.of("Mei", 70, 2, LocalDate.of(2030, 1, 31)));

  /** A text that is refused, and what each mended form of it must read as. Bars part its lines. */
  private record Refused(Function<String, Object> reader, String text, Map<String, Object> cures) {
    Refused(Function<String, Object> reader, String text) {
      this(reader, text, new LinkedHashMap<>());
    }

    Refused edited(String wrong, String right, Object meant) {
      cures.put(text.replace(wrong, right), meant);
      return this;
    }

    Object read(String lines) {
      return reader.apply(lines.replace('|', '\n'));
    }
  }

  @ParameterizedTest
  @EnumSource(
      value = GameProblem.class,
      mode = EXCLUDE,
      names = {"FILE_TOO_LARGE", "GOAL_OUT_OF_REACH", "RULE_FACE_MISSING", "PIECE_READ_AS_PLACE"})
  void everyCureGivesTheRightResult(GameProblem problem) {
    Refused file = exampleOf(problem);

    assertThat(assertThrows(FormatException.class, () -> file.read(file.text)).problems())
        .extracting(Problem::code)
        .contains(problem.code());
    assertThat(file.cures)
        .isNotEmpty()
        .allSatisfy((cured, meant) -> assertThat(file.read(cured)).isEqualTo(meant));
  }

  @Test
  void aFileThatIsTooLargeIsNotTheRightOne(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("levels.txt");
    try (RandomAccessFile film = new RandomAccessFile(path.toFile(), "rw")) {
      film.setLength(Document.MOST_BYTES + 1L);
    }

    assertThat(assertThrows(FormatException.class, () -> Campaign.read(path)).problems())
        .extracting(Problem::code)
        .containsExactly(GameProblem.FILE_TOO_LARGE.code());
    assertThat(Campaign.read(Files.writeString(path, "level:\nA A"))).isEqualTo(Campaign.of(FIXED));
  }

  private static Refused exampleOf(GameProblem problem) {
    return switch (problem) {
      case OTHER_KIND_OF_FILE -> campaign(SCORES).edited(SCORES, "level:|A A", Campaign.of(FIXED));
      case NO_VERSION -> scores(SCORES, "level:|A A");
      case BAD_VERSION -> scores("scores: 1", "scores: ?");
      case NEWER_VERSION -> scores("scores: 1", "scores: 99");
      case REPEATED_SETTING ->
          level("A A|hints: 1|hints: 2").edited("|hints: 2", "", FIXED.withHints(1));
      case BAD_NUMBER ->
          level("size: 2 x 2|faces: two").edited("two", "2", Level.of(DEALER.withFaceCount(2)));
      case BAD_QUOTA ->
          level("A A|hints: some")
              .edited("some", "3", FIXED.withHints(3))
              .edited("some", "unlimited", FIXED);
      case BAD_DECIMAL ->
          campaign("level:|size: 6 x 8|win-rate: half")
              .edited("half", "0.5", parse("level:|size: 6 x 8|win-rate: 50%"));
      case BAD_TIME ->
          level("A A|time: long")
              .edited("long", "90", FIXED.withTimeLimit(Duration.ofSeconds(90)))
              .edited("long", "1.5", FIXED.withTimeLimit(Duration.ofMillis(1500)))
              .edited("long", "1:30", FIXED.withTimeLimit(Duration.ofSeconds(90)));
      case BAD_ANSWER -> level("A A|streak-penalty: never").edited("never", "no", FIXED);
      case BAD_CHOICE -> level("A A|stuck: mix").edited("mix", "shuffle", FIXED);
      case BAD_SIZE -> level("size: big").edited("big", "8 x 18", Level.of(Dealer.of(8, 18)));
      case BAD_ENTRY ->
          level("A A|data: a b")
              .edited("a b", "a = b", FIXED.withData("a", "b"))
              .edited("a b", "\"a=\" = b", FIXED.withData("a=", "b"));
      case NOT_A_FACE ->
          level("A A|collect: = 2").edited("=", "A =", FIXED.withGoal(Face.of("A"), 2));
      case REPEATED_ENTRY ->
          level("A A|data: a = b|data: a = c").edited("|data: a = c", "", FIXED.withData("a", "b"));
      case BAD_STARS -> level("A A|stars: 30 10").edited("30 10", "10 30", FIXED.withStars(10, 30));
      case NO_LEVEL -> campaign("// Empty").edited("// Empty", "level:|A A", Campaign.of(FIXED));
      case TOO_MANY_LEVELS ->
          campaign("level:|A A|".repeat(1002))
              .edited("level:|A A|level:", "level:", Campaign.of(Collections.nCopies(501, FIXED)));
      case BEFORE_FIRST_LEVEL ->
          campaign("My levels|level:|A A")
              .edited("My", "// My", Campaign.of(FIXED))
              .edited("My", "campaign: My", Campaign.of(FIXED).withName("My levels"));
      case UNKNOWN_LEVEL_HEADER ->
          level("A A|allowance: 1").edited("allowance", "hints", FIXED.withHints(1));
      case MISSPELT_HEADER -> level("A A|hnts: 1").edited("hnts", "hints", FIXED.withHints(1));
      case EMPTY_ID ->
          level("A A|id:").edited("id:", "id: a", FIXED.withId("a")).edited("id:", "", FIXED);
      case REPEATED_ID ->
          campaign("level:|id: a|A A|level:|A A|id:  a")
              .edited("  a", " b", Campaign.of(List.of(FIXED.withId("a"), FIXED.withId("b"))));
      case LEVEL_WITHOUT_BOARD ->
          level("hints: unlimited")
              .edited("hints", "size: 2 x 2|hints", Level.of(DEALER))
              .edited("hints", "A A|hints", FIXED);
      case LEVEL_WITH_TWO_BOARDS ->
          level("size: 2 x 2|X X|X X")
              .edited("X X", "// X X", Level.of(DEALER))
              .edited("size: 2 x 2", "layout: drawn", Level.of(DEALER));
      case CLASHING_HEADERS ->
          level("size: 2 x 2|faces: 2|tiles-per-face: 4")
              .edited("|tiles-per-face: 4", "", Level.of(DEALER.withFaceCount(2)));
      case FIXED_BOARD_HEADER ->
          level("A A|faces: 1")
              .edited("faces: 1", "", FIXED)
              .edited("faces", "layout: drawn|faces", Level.of(Dealer.of(1, 2).withFaceCount(1)));
      case NO_TARGET ->
          campaign("level:|size: 6 x 8|or-easier: no")
              .edited("no", "no|looks: 4", parse("level:|size: 6 x 8|looks: 4"));
      case UNKNOWN_RULE ->
          level("A A|rule: steps 20").edited("steps", "moves", FIXED.withRule("moves 20"));
      case BAD_RULE ->
          level("A A|rule: moves").edited("moves", "moves 20", FIXED.withRule("moves 20"));
      case NO_FACES ->
          level("size: 2 x 2|face-list:")
              .edited(
                  "list:",
                  "list: A B",
                  Level.of(DEALER.withFaces(List.of(Face.of("A"), Face.of("B")))));
      case ODD_TILES_PER_FACE ->
          level("size: 2 x 2|tiles-per-face: 3")
              .edited("3", "2", Level.of(DEALER.withTilesPerFace(2)));
      case CANNOT_BE_DEALT ->
          level("size: 2 x 2|pairs: 3").edited("3", "1", Level.of(DEALER.withPairs(1)));

      case WRONG_PARTS -> save("\nscore:", "\nselected: 1\nscore:");
      case STRAY_SAVE_LINE -> save("\nscore:", "\nscroe:");
      case SAVE_CUT_SHORT -> save("end: save", "");
      case MISSING_SAVE_LINE -> save("\nscore:", "\n// score:");
      case BAD_ACTION -> save(" move ", " mvoe ");
      case BAD_ACTION_BOARD -> save(" start\n", " start\ndo: 0 start\n");
      case ILLEGAL_GAME -> save("move 1 1 1 2", "move 1 1 1 3");
      case WRONG_CHECKSUM ->
          new Refused(SavedGame::parse, SAVE.toText().replace("\nscore: ", "\nscore: 9"))
              .edited("\nscore: 9", "\nscore: ", SAVE);
      case STRAY_SCORES_LINE -> scores("|end", "|Well done|end").edited("Well", "// Well", TABLE);
      case TOO_MANY_SCORES -> scores("|end", "|entry: 1 1 2030-01-31 - Bo".repeat(10_000) + "|end");
      case SCORES_CUT_SHORT -> scores("Mei|end: scores", "Mei");
      case SHORT_SCORE -> scores(" - Mei", " Mei");
      case BAD_PLAYER_NAME -> scores("Mei", "\"Mei").edited("Mei", "Mei\"", TABLE);
      case BAD_DATE -> scores("2030-01-31", "31/1/30");
      // The first needs a real file, and the others are notices, which refuse nothing.
      case FILE_TOO_LARGE, GOAL_OUT_OF_REACH, RULE_FACE_MISSING, PIECE_READ_AS_PLACE ->
          throw new AssertionError(problem);
    };
  }

  private static Campaign parse(String text) {
    return Campaign.parse(text.replace('|', '\n'));
  }

  private static Refused campaign(String text) {
    return new Refused(Campaign::parse, text);
  }

  private static Refused level(String text) {
    return new Refused(lines -> Campaign.parse("level:\n" + lines).levels().get(0), text);
  }

  /** The table with one part damaged. Its cure puts that part right. */
  private static Refused scores(String right, String wrong) {
    String damaged = SCORES.replace(right, wrong);
    return new Refused(HighScores::parse, damaged).edited(damaged, SCORES, TABLE);
  }

  /** The save with one part damaged, under a checksum that fits. Its cure is the copy. */
  private static Refused save(String right, String wrong) {
    String damaged = SAVE.toText().replace(right, wrong);
    damaged = damaged.replaceFirst("checksum: .*", "checksum: " + Checksum.of(damaged));
    return new Refused(text -> SavedGame.parse(text).restore().state().board(), damaged)
        .edited(damaged, SAVE.toText(), BoardText.parse(". . B B"));
  }

  private static SavedGame afterOneMove() {
    Game game = Game.of(BoardText.parse("A A B B"));
    game.play(Move.of(0, 0, 0, 1));
    return game.save();
  }
}
