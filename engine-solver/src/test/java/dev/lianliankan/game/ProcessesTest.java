package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only a second JVM can show. */
@Timeout(120)
class ProcessesTest {
  private static final int ENTRIES = 25;

  @TempDir Path directory;

  @Test
  void aProcessKilledWhileSavingLeavesAWholeFile() throws Exception {
    Path file = directory.resolve("game.save");
    List<String> whole = List.of(Child.save(0).toText(), Child.save(1).toText());
    Child.save(0).write(file);
    Process child = start("save", file);
    try {
      awaitReady(child);
      // Every look is at a moment when a kill could have come; the real one comes in mid-write.
      while (child.isAlive() && Files.size(file) == whole.get(0).length()) {
        Thread.onSpinWait();
      }
      assertThat(whole.contains(Files.readString(file))).isTrue();
      while (child.isAlive() && directory.toFile().list().length == 1) {
        assertThat(Files.size(file))
            .isIn((long) whole.get(0).length(), (long) whole.get(1).length());
      }
      assertThat(child.isAlive()).isTrue();
    } finally {
      child.destroyForcibly().waitFor();
    }
    assertThat(whole.contains(Files.readString(file))).isTrue();
    Child.save(1).write(file);
  }

  @Test
  void processesThatEachUpdateTwoTablesAtOnceAllGetIn() throws Exception {
    Path file = directory.resolve("scores");
    Child.tables(file).forEach(table -> Child.update(table, scores -> scores.withCapacity(100)));
    Process child = start("score", file);
    try {
      awaitReady(child);
      Child.addScores(file);
      assertThat(child.waitFor()).isZero();
    } finally {
      child.destroyForcibly();
    }
    for (Path table : Child.tables(file)) {
      assertThat(HighScores.read(table).entries()).hasSize(2 * ENTRIES);
    }
  }

  private static Process start(String task, Path file) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    return new ProcessBuilder(java, "-cp", classPath, Child.class.getName(), task, file.toString())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  private static void awaitReady(Process child) throws IOException {
    assertThat(child.getInputStream().read()).isNotNegative();
  }

  static final class Child {
    private Child() {}

    /** Saves of different lengths, long enough to take a while to write. */
    static SavedGame save(int which) {
      Level level = Level.of(GameFixture.EASY).withName("n".repeat(1_000_000 + which));
      return Game.of(level, 0, GameOptions.defaults().withClock(() -> 0)).save();
    }

    static List<Path> tables(Path file) {
      return List.of(file, file.resolveSibling("other"));
    }

    /** With a thread for each table, so that the process may hold one lock and want the other. */
    static void addScores(Path file) {
      HighScore entry = HighScore.of("player", 1, 1, LocalDate.of(2030, 1, 31));
      List<CompletableFuture<Void>> threads = new ArrayList<>();
      for (Path table : tables(file)) {
        Runnable adding =
            () ->
                IntStream.range(0, ENTRIES)
                    .forEach(i -> update(table, scores -> scores.with(entry)));
        threads.add(CompletableFuture.runAsync(adding, work -> new Thread(work).start()));
      }
      threads.forEach(CompletableFuture::join);
    }

    static void update(Path table, UnaryOperator<HighScores> change) {
      try {
        HighScores.update(table, change);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    public static void main(String[] args) throws IOException {
      Path file = Path.of(args[1]);
      if (args[0].equals("score")) {
        HighScores.update(file, table -> table);
        System.out.println("ready");
        addScores(file);
        return;
      }
      System.out.println("ready");
      // It must not outlive a test run that was itself killed.
      ProcessHandle parent = ProcessHandle.current().parent().get();
      for (int round = 1; parent.isAlive(); round++) {
        save(round % 2).write(file);
      }
    }
  }
}
