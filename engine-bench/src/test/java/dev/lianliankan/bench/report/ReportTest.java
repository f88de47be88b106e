package dev.lianliankan.bench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Stage;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.baseline.CornerScan;
import dev.lianliankan.bench.baseline.FisherYates;
import dev.lianliankan.bench.baseline.HeadingBfs;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Fork;
import dev.lianliankan.bench.run.Measurement;
import dev.lianliankan.bench.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String ODD_NAME = "<b>a|b</b> & *$1* 猫";
  private static final String PAGE =
      "Before.\n<!-- bench:link -->\nstale\n<!-- /bench -->\nAfter $1 \\.\n";

  @TempDir Path directory;

  private static Measurement timed(Operation operation, Size size, String name, double... nanos) {
    return new Measurement(
        new Case(operation, operation.usualWorkload(size), name),
        DoubleStream.of(nanos).mapToObj(each -> new Fork(each, 0.01, null)).toList());
  }

  private static Measurement searched(
      Operation operation,
      Variant variant,
      String name,
      double mean,
      double median,
      int undecided) {
    return new Measurement(
        new Case(operation, new Workload(Size.CLASSIC, Stage.FULL, variant), name),
        List.of(new Fork(mean, 0, new Fork.Tail(median, 900, 950, 400, undecided))));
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
  void aRatioIsTakenRoundByRoundWithStudentsInterval() {
    // The ratios are 4, 5 and 6.25. Their logarithms deviate by ln 1.25, and t(0.975, 2) is 4.303.
    Run run =
        run(
            timed(Operation.LINK, Size.ROOMY, Engine.NAME, 10, 20, 40),
            timed(Operation.LINK, Size.ROOMY, CornerScan.NAME, 40, 100, 250));
    assertThat(new Report(run).tables())
        .contains("| 3 | 20 ns ± 459% |", "| 5 (2.87 to 8.7) × engine |");
  }

  @Test
  void searchesAreComparedByMediansAndTheShareDecided() {
    Run run =
        run(
            searched(Operation.SOLVE, Variant.CLASSIC, Engine.NAME, 100, 50, 0),
            searched(Operation.SOLVE, Variant.CLASSIC, "backtracking", 5400, 320, 20),
            searched(Operation.SOLVE, Variant.PIECES, Engine.NAME, 250, 60, 0),
            searched(Operation.SOLVE, Variant.GRAVITY_LEFT, Engine.NAME, 800, 900, 200));
    assertThat(new Report(run).tables())
        .contains(
            "| 320 ns | over 900 ns | 380 of 400 | 6.4 × engine | over 5.4 µs |",
            "| 60 ns | 900 ns | 400 of 400 | 1.2 × classic | 250 ns |",
            "| over 900 ns | over 900 ns | 200 of 400 | over 18 × classic |");
  }

  @Test
  void ratiosOfDealsTargetsAndThreadsDivideTheRightWayRound() {
    Run run =
        run(
            timed(Operation.DEAL, Size.HUGE, Engine.NAME, 3e8),
            timed(Operation.DEAL, Size.HUGE, FisherYates.NAME, 1e7),
            timed(Operation.PLAYOUT, Size.CLASSIC, Engine.NAME, 50),
            searched(Operation.TARGET_DEAL, Variant.LOOKS, Engine.NAME, 2e5, 1e5, 1),
            timed(Operation.SURVEY, Size.CLASSIC, Engine.NAME, 200),
            timed(Operation.PARALLEL_SURVEY, Size.CLASSIC, Engine.NAME, 110));
    assertThat(new Report(run).tables())
        .contains(
            "| 1/30 × engine |",
            "| on target |",
            "| 399 of 400 | 2000 × a random game |",
            "| 0.55 × one thread |");
  }

  @Test
  void casesThatAreMeasuredAgainLoseTheirOldForksAndTheRestStay() {
    Case again = timed(Operation.LINK, Size.ROOMY, Engine.NAME).subject();
    Run run =
        links()
            .reopened("bench again", List.of(again))
            .with(again, new Fork(7, 0.01, null))
            .with(again, new Fork(8, 0.01, null));
    assertThat(run.command()).isEqualTo("bench full; bench again");
    assertThat(run.of(Operation.LINK))
        .hasSize(5)
        .startsWith(timed(Operation.LINK, Size.ROOMY, Engine.NAME, 7, 8))
        .containsAll(links().measurements().subList(1, 5));
  }

  @Test
  void aTimeOrARatioWithAWideIntervalIsImprecise() {
    Measurement steady = timed(Operation.LINK, Size.ROOMY, Engine.NAME, 100, 107, 114);
    Measurement opposite = timed(Operation.LINK, Size.ROOMY, CornerScan.NAME, 114, 107, 100);
    Measurement alike = timed(Operation.LINK, Size.ROOMY, HeadingBfs.NAME, 200, 213, 228);
    Measurement wild = timed(Operation.PATH, Size.ROOMY, Engine.NAME, 100, 120, 140);
    assertThat(run(steady, opposite, alike, wild).imprecise())
        .containsExactly(opposite.subject(), wild.subject());
  }

  @Test
  void growthIsGivenPerCellAndAFastPathByTheTimeWithoutIt() throws IOException {
    Run run =
        run(
            timed(Operation.DEAL, Size.HUGE, Engine.NAME, 1e8),
            timed(Operation.DEAL, Size.LARGEST, Engine.NAME, 2048 * 2048 * 150.0),
            timed(Operation.FAST_PATH, Size.LARGE, "PairScan", 10),
            timed(Operation.FAST_PATH, Size.LARGE, "without PairScan", 25));
    Path page = directory.resolve("page.md");
    Files.writeString(page, PAGE.replace("link", "growth") + PAGE.replace("link", "fastPath"));
    new Report(run).write(page);
    assertThat(Files.readString(page))
        .contains(
            "| 1000x1000 full classic | 100 ns |",
            "| 2048x2048 full classic | 150 ns |",
            "| without PairScan | 100x100 half-played classic | 2.5 × with it |");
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
            "| \\<b\\>a\\|b\\</b\\> \\& \\*\\$1\\* 猫 | 1 | 5 ns | 0.25 × engine |");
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
    assertThat(Regions.fill(PAGE.replace("\n", "\r\n"), name -> "new\n"))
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
  void resultsReadBackEqualAndOtherFilesAreRefused() throws IOException {
    Path file = directory.resolve("new/results.json");
    links().save(file);
    assertThat(Run.load(file)).isEqualTo(links());
    String saved = Files.readString(file);
    for (String text :
        List.of("", "{}", "[1]", saved.replace("LINK", "LNK"), saved.replace("forks", "mean"))) {
      Files.writeString(file, text);
      assertThatThrownBy(() -> Run.load(file)).hasMessageContaining("does not hold the results");
    }
  }
}
