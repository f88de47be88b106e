package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HighScoresTest extends GameFixture {
  private static final LocalDate DAY = LocalDate.of(2030, 1, 31);

  @TempDir Path directory;

  private static HighScore entry(String name, long score) {
    return HighScore.of(name, score, 1, DAY);
  }

  @Test
  void theBestAreKeptAndTheEarlierOfEqualsStaysAhead() {
    HighScores table = HighScores.empty().withCapacity(3).with(entry("a", 5)).with(entry("b", 9));
    assertThat(table.qualifies(-1)).isTrue();
    table = table.with(entry("c", 5)).with(entry("d", 5));

    assertThat(table.entries()).map(HighScore::name).containsExactly("b", "a", "c");
    assertThat(table.qualifies(5)).isFalse();
    assertThat(table.qualifies(6)).isTrue();
  }

  @Test
  void anEntryTakesItsMarksFromTheGame() {
    Game game = start(EASY);
    play(game, AA, BB);
    assertThat(HighScore.of("a", game.state(), DAY)).isEqualTo(entry("a", 25));
    assertThat(entry("a", 25).isMarked()).isFalse();
    HighScore undone = HighScore.of("a", game.undo().state(), DAY);
    assertThat(undone).hasToString("10 1 2030-01-31 undo \"a\"");
    assertThat(undone.isMarked()).isTrue();
    assertThat(HighScore.of("a", start(EASY).solve().state(), DAY).isMarked()).isTrue();
  }

  @Test
  void eachMarkIsReadOnItsOwn() {
    HighScore plain = entry("a", 1);
    List<HighScore> marked =
        List.of(
            plain.withUsedUndo(true), plain.withUsedSolution(true), plain.withUsedRevival(true));
    assertThat(marked).map(HighScore::usedUndo).containsExactly(true, false, false);
    assertThat(marked).map(HighScore::usedSolution).containsExactly(false, true, false);
    assertThat(marked).map(HighScore::usedRevival).containsExactly(false, false, true);
  }

  @Test
  void aRevivalMarksTheEntryEvenAfterARestartAndASave() {
    Game game = start(EASY);
    game.lose("bomb");
    assertThat(HighScore.of("a", game.state(), DAY).isMarked()).isFalse();
    game.revive();
    game.restart();

    HighScore revived = HighScore.of("a", game.save().restore(options).state(), DAY);

    assertThat(revived).isEqualTo(entry("a", 0).withUsedRevival(true));
    assertThat(revived.isMarked()).isTrue();
    assertThat(revived.withUsedRevival(false)).isEqualTo(entry("a", 0));
    HighScores table = HighScores.empty().with(revived).with(revived.withUsedUndo(true));
    assertThat(table.toText()).contains(" revival \"a\"", " undo+revival \"a\"");
    assertThat(HighScores.parse(table.toText())).isEqualTo(table);
  }

  @Test
  void noNameBreaksTheFile() throws IOException {
    Path file = directory.resolve("scores");
    List<String> names =
        List.of(
            "王小明",
            "Doe, Jo;",
            "a\r\nend: scores",
            " \"\" ",
            "",
            "\033[2J\0",
            "\ud83d",
            "=1+1",
            "//",
            "x".repeat(HighScore.MAX_NAME_LENGTH));
    for (String name : names) {
      HighScores.add(file, entry(name, 0));
    }
    assertThat(HighScores.read(file).entries()).map(HighScore::name).isEqualTo(names);
    assertThat(Files.readString(file)).hasLineCount(13).doesNotContain("\033");
  }

  @Test
  void aMissingOrEmptyFileIsAnEmptyTable() throws IOException {
    assertThat(HighScores.read(directory.resolve("none"))).isEqualTo(HighScores.empty());
    Path empty = Files.createFile(directory.resolve("empty"));
    assertThat(HighScores.update(empty, table -> table.withCapacity(1)).capacity()).isEqualTo(1);
    assertThatThrownBy(() -> HighScores.add(directory, entry("a", 1)))
        .hasMessageContaining("directory");
  }

  @Test
  void typedEntriesAreSortedAndNoneIsDropped() {
    String text =
        "lianliankan-scores: 1\nkeep: 1\nentry: 5 1 2030/01/31 - Jo Doe\n"
            + "entry: 1,200\t1　2030.01.31 - Al\nend: scores";
    assertThat(HighScores.parse(text).entries())
        .containsExactly(entry("Al", 1200), entry("Jo Doe", 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "scores: 1 = scores: 3 = 1 = newer release",
        "lianliankan-scores = lianliankan-save = 1 = right file",
        "keep: 5 = keep: 0 = 2 = from 1 to 10000",
        "keep: 5 = oops = 2 = not a line of a score table",
        "12400 15 = 12400 = 3 = not a whole entry",
        "12400 15 = 12400 0 = 3 = not a whole number from 1",
        "2030-01-31 = 01/02/2030 = 3 = year-month-day",
        "31 - = 31 cheat = 3 = undo, solution, revival",
        "王小明\" = 王小 = 3 = quotes do not close",
        "end: scores = // = 7 = cut short",
      })
  void aDamagedOrNewerFileIsNamedAndNeverOverwritten(
      String good, String bad, int line, String words) throws IOException {
    String text = sample("v1.scores").replace(good, bad);
    Path file = Files.writeString(directory.resolve("scores"), text);

    assertUnreadable(() -> HighScores.parse(text), line, words);
    assertThatThrownBy(() -> HighScores.add(file, entry("a", 1))).hasMessageContaining(words);
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  @Test
  void theLimitsAreKept() {
    String line = "entry: 1 1 2030-01-31 - a\n";
    String full = "lianliankan-scores: 1\nend: scores\n" + line.repeat(10_000);
    assertThat(HighScores.parse(full).capacity()).isEqualTo(10_000);
    assertUnreadable(() -> HighScores.parse(full + line), 10_003, "more than 10000 entries");
    String wordy = sample("v1.scores").replace("王小明", "x".repeat(1001));
    assertUnreadable(() -> HighScores.parse(wordy), 3, "too long");
  }

  @Test
  void threadsThatFinishAtOnceAllGetIn() throws Exception {
    Path file = directory.resolve("new/scores");
    List<Callable<HighScores>> games = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      HighScore entry = entry("player", i);
      Path spelling = i % 2 == 0 ? file : directory.resolve("./new/scores");
      games.add(() -> HighScores.add(spelling, entry));
    }
    ExecutorService pool = Executors.newFixedThreadPool(8);
    for (Future<HighScores> added : pool.invokeAll(games)) {
      assertThat(added.get().entries()).isNotEmpty();
    }
    pool.shutdown();
    assertThat(HighScores.read(file).entries()).hasSize(8);
  }
}
