package dev.lianliankan.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.baseline.CornerScan;
import dev.lianliankan.bench.baseline.FisherYates;
import dev.lianliankan.bench.baseline.HeadingBfs;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String ODD_NAME = "<b>a|b</b> & *$1* 猫";
  private static final String PAGE =
      "Before.\n<!-- bench:link -->\nstale\n<!-- /bench -->\nAfter $1 \\.\n";

  @TempDir Path directory;

  private static Measurement timed(Operation operation, Size size, String name, double nanos) {
    return new Measurement(
        new Case(operation, operation.usualWorkload(size), name), nanos, nanos / 10, 0.01, null);
  }

  private static Run run(Measurement... measurements) {
    return new Run("bench full", "2026-01-02", "a JDK", "a processor", List.of(measurements));
  }

  private static Run links() {
    return run(
        timed(Operation.LINK, Size.ROOMY, Engine.NAME, 10),
        timed(Operation.LINK, Size.ROOMY, CornerScan.NAME, 49),
        timed(Operation.LINK, Size.ROOMY, HeadingBfs.NAME, 2000),
        timed(Operation.LINK, Size.LARGE, Engine.NAME, 20),
        timed(Operation.LINK, Size.LARGE, ODD_NAME, 5));
  }

  @Test
  void goalsAreMetMissedOrNotMeasured() {
    assertThat(Goals.table(links()))
        .contains("corner scan | at least 5 | 4.9 | no |")
        .contains("BFS | at least 20 | 200 | yes |")
        .contains("bytes allocated | below 1 | 0 | yes |")
        .contains("array copy | at least 50 | not measured |");
  }

  @Test
  void goalsOfGrowthTailsAndThreadsDivideTheRightWayRound() {
    Case hint = timed(Operation.HINT, Size.CLASSIC, Engine.NAME, 1).subject();
    Run run =
        run(
            timed(Operation.DEAL, Size.LARGE, Engine.NAME, 1e6),
            timed(Operation.DEAL, Size.HUGE, Engine.NAME, 3e8),
            timed(Operation.DEAL, Size.HUGE, FisherYates.NAME, 1e7),
            timed(Operation.SOLVE, Size.CLASSIC, Engine.NAME, 100),
            new Measurement(hint, 20, 1, 0, new Measurement.Tail(10, 400, 9000, 50, 2)),
            timed(Operation.SURVEY, Size.CLASSIC, Engine.NAME, 190),
            timed(Operation.PARALLEL_SURVEY, Size.CLASSIC, Engine.NAME, 100));
    assertThat(new Report(run).tables())
        .contains(
            "| below 100 | 30 | yes |",
            "| below 2 | 3 | no |",
            "| below 5 | 4 | yes |",
            "| at least 1.8 | 1.9 | yes |")
        .contains("| 300 ms ± 10% |  | 300 ns |", "| 10 ns | 400 ns | 9 µs | 2 of 50 |");
  }

  @Test
  void figuresRoundIntoTheNextUnit() {
    assertThat(Figures.time(999.7)).isEqualTo("1 µs");
    assertThat(Figures.time(1234567)).isEqualTo("1.23 ms");
    assertThat(Figures.time(2e12)).isEqualTo("2000 s");
    assertThat(Figures.bytes(0.3)).isEqualTo("0 B");
    assertThat(Figures.bytes(23.9999)).isEqualTo("24 B");
  }

  @Test
  void onlyRegionsAreRewrittenAndNamesStayText() throws Exception {
    Path page = Files.writeString(directory.resolve("page.md"), PAGE);
    new Report(links()).write(page);
    String written = Files.readString(page);
    assertThat(written)
        .startsWith("Before.\n<!-- bench:link -->\n")
        .endsWith("<!-- /bench -->\nAfter $1 \\.\n")
        .doesNotContain("stale")
        .contains(
            "(plots/link.svg)",
            "| \\<b\\>a\\|b\\</b\\> \\& \\*\\$1\\* 猫 | 5 ns ± 10% | 0.25 | 0 B |");
    var svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(directory.resolve("plots/link.svg").toFile());
    assertThat(svg.getDocumentElement().getTextContent()).contains(ODD_NAME, "10 µs", "100x100");
    assertThat(svg.getElementsByTagName("polyline").getLength()).isEqualTo(4);

    new Report(links()).write(page);
    assertThat(Files.readString(page)).isEqualTo(written);
    new Report(run()).write(page);
    assertThat(Files.readString(page)).isEqualTo(PAGE.replace("stale\n", ""));
    assertThat(directory.resolve("plots/link.svg")).doesNotExist();
  }

  @Test
  void aPageKeepsItsLineEnds() {
    assertThat(Regions.fill(PAGE.replace("\n", "\r\n"), Map.of("link", "new\n")))
        .isEqualTo(PAGE.replace("stale", "\nnew\n").replace("\n", "\r\n"));
  }

  @Test
  void aPageWithBrokenMarksIsRefusedAndKept() throws IOException {
    for (String text :
        List.of(
            "No marks.",
            PAGE.replace("link", "lnk"),
            PAGE.replace("<!-- /bench -->", "") + PAGE,
            PAGE.replace("<!-- bench:link -->", ""))) {
      Path page = Files.writeString(directory.resolve("page.md"), text);
      assertThatThrownBy(() -> new Report(links()).write(page))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("region");
      assertThat(Files.readString(page)).isEqualTo(text);
    }
  }

  @Test
  void theManualHasEveryRegion() throws IOException {
    String manual = Files.readString(Path.of("../docs/performance.md"));
    Stream.concat(Stream.of("run", "goals"), Stream.of(Operation.values()).map(Operation::key))
        .forEach(name -> assertThat(manual).contains("<!-- bench:" + name + " -->"));
    new Report(links()).check(Path.of("../docs/performance.md"));
  }

  @Test
  void resultsReadBackEqualAndOtherFilesAreRefused() throws IOException {
    Path file = directory.resolve("new/results.json");
    links().save(file);
    assertThat(Run.load(file)).isEqualTo(links());
    for (String text : List.of("", "{}", "[1]", Files.readString(file).replace("LINK", "LNK"))) {
      Files.writeString(file, text);
      assertThatThrownBy(() -> Run.load(file)).hasMessageContaining("does not hold the results");
    }
  }
}
