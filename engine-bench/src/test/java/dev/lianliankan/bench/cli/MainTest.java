package dev.lianliankan.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.run.Case;
import dev.lianliankan.bench.run.Lineup;
import dev.lianliankan.core.Board;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class MainTest {
  private final StringWriter output = new StringWriter();

  /** A user's implementation, and a wrong one. */
  public static final class Optimist implements Contender<Board> {
    @Override
    public Map<Operation, Size> largestSizes() {
      return Map.of(Operation.LINK, Size.CLASSIC, Operation.PATH, Size.ROOMY);
    }

    @Override
    public Board load(Board board) {
      return board;
    }

    @Override
    public boolean isLinked(Board board, int row, int col, int otherRow, int otherCol) {
      return true;
    }
  }

  private int execute(String... args) {
    PrintWriter writer = new PrintWriter(output, true);
    return Main.execute(writer, writer, args);
  }

  @Test
  void aUsersClassGetsTheCasesUpToItsLargestSizes() {
    assertThat(
            execute("full", "--list", "--with", Optimist.class.getName(), "--filter", "Optimist"))
        .isZero();
    assertThat(output.toString().lines())
        .containsExactly(
            "link 8x18 half-played classic Optimist",
            "path 8x18 half-played classic Optimist",
            "path 16x30 half-played classic Optimist");
  }

  @Test
  void wrongAnswersAndMissingMethodsFailTheRunButNotTheOtherCases() {
    assertThat(
            execute(
                "smoke", "--with", Optimist.class.getName(), "--filter", "Optimist|^deal.*Yates"))
        .isEqualTo(1);
    assertThat(output.toString())
        .contains(
            "Optimist answers true and the engine false",
            "needs path()",
            "Fisher-Yates: ok",
            "2 of 3 cases failed.");
  }

  @Test
  void everyModeHasWhatItPromises() {
    List<Case> all = new Lineup(List.of()).cases();
    assertThat(all).doesNotHaveDuplicates();
    assertThat(labels(Task.QUICK, "")).containsAll(labels(Task.GOALS, ""));
    for (String pattern : Iterables.concat(Task.HEADLINES, Task.PUBLISHED)) {
      assertThat(labels(Task.PAGE, "")).anyMatch(label -> label.matches(pattern));
    }
    List<Case> smoke = Task.SMOKE.choose(all, Pattern.compile(""));
    assertThat(smoke.stream().map(Case::operation)).containsOnly(Operation.values());
    assertThat(smoke.stream().map(each -> each.workload().variant()))
        .containsOnly(Variant.values());
  }

  @Test
  void aPartOfThePageIsMeasuredWithWhatItIsComparedTo() {
    assertThat(labels(Task.PAGE, "^link.*engine"))
        .containsExactly(
            "link 16x30 half-played classic engine", "link 16x30 half-played classic corner scan");
    assertThat(labels(Task.PAGE, "^targetDeal")).contains("playout 10x14 full classic engine");
  }

  @Test
  void thePageHasARegionForWhatItsRunMeasuresAndForNothingElse() throws IOException {
    String page = Files.readString(Path.of("../docs/performance.md"));
    Stream<String> regions =
        Pattern.compile("<!-- bench:(\\S+) -->")
            .matcher(page)
            .results()
            .flatMap(mark -> Splitter.on(',').splitToStream(mark.group(1)));
    assertThat(regions.filter(name -> !List.of("run", "growth").contains(name)))
        .hasSameElementsAs(
            Lists.transform(
                labels(Task.PAGE, ""), label -> label.substring(0, label.indexOf(' '))));
  }

  private static List<String> labels(Task task, String filter) {
    return Lists.transform(
        task.choose(new Lineup(List.of()).cases(), Pattern.compile(filter)), Case::label);
  }

  @Test
  void badInputIsRefusedBeforeAnyRun() {
    assertRefused("No case matches", "full", "--filter", "nothing");
    assertRefused("not on the class path", "full", "--with", "Missing");
    assertRefused("does not implement", "full", "--with", "java.lang.String");
    assertRefused("is taken", "full", "--with", Engine.class.getName());
    assertRefused("no file missing.md", "full", "--page", "missing.md");
    assertRefused("no file missing.json", "report", "--results", "missing.json");
    assertRefused("--stretch", "full", "--stretch", "0");
    assertRefused("--forks", "full", "--forks", "0");
    assertRefused("no file missing.json", "page", "--filter", "link", "--results", "missing.json");
  }

  @Test
  void resultsNeverOverwriteThePage(@TempDir Path folder) throws IOException {
    String text = "<!-- bench:run -->\n<!-- /bench -->\n";
    Path page = Files.writeString(folder.resolve("page.md"), text);
    String again = folder.resolve("./page.md").toString();

    assertRefused("would overwrite", "goals", "--page", page.toString(), "--results", again);
    assertThat(page).hasContent(text);
  }

  private void assertRefused(String message, String... args) {
    output.getBuffer().setLength(0);
    assertThat(execute(args)).isEqualTo(2);
    assertThat(output.toString()).contains(message).hasLineCount(1);
  }
}
