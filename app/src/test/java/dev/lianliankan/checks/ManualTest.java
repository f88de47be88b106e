package dev.lianliankan.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.lianliankan.app.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's Java programs and commands print what it says, and its links lead somewhere. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\R(.*?)^```$");
  private static final Pattern CLASS_NAME = Pattern.compile("public (?:final )?class (\\w+)");
  private static final Pattern CODE_SPAN = Pattern.compile("`[^`]*`");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)$");
  private static final Pattern LINK = Pattern.compile("(?:]\\(|(?:src|href)=\")([^\\s)\"]+)");
  private static final Pattern TABLE_ROW = Pattern.compile("(?m)^(\\|.*)$");
  private static final Pattern NUMBER = Pattern.compile("(\\d+(?:\\.\\d+)?)");

  private record Block(String language, String text) {
    boolean isProgram() {
      return language.equals("java") && text.contains("static void main(");
    }

    boolean isCommand() {
      return language.equals("sh") && text.startsWith("./llk ");
    }

    boolean isOutput() {
      return language.equals("text");
    }
  }

  /** A program or a command, and the block after it, which shows what it prints. */
  private record Example(Block source, Block output) {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "README.zh.md",
        "docs/game.md",
        "docs/level-map.md",
        "docs/animation.md",
        "docs/house-rules.md",
        "docs/saves.md",
        "docs/recipes.md",
        "docs/dealing.md",
        "docs/campaigns.md",
        "docs/solving.md"
      })
  void eachGuideHasAnExample(String page) throws IOException {
    assertThat(examples(ROOT.resolve(page))).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachExamplePrintsTheBlockThatFollowsIt(Path page, @TempDir Path directory) throws Exception {
    for (Example example : examples(page)) {
      Block source = example.source();
      String printed = source.isProgram() ? run(source.text(), directory) : llk(source.text());
      assertThat(printed.lines().map(String::stripTrailing))
          .containsExactlyElementsOf(example.output().text().lines().toList());
    }
  }

  @Test
  void theChineseReadmeHasTheSameProgramsFiguresAndLinks() throws IOException {
    Path english = ROOT.resolve("README.md");
    Path chinese = ROOT.resolve("README.zh.md");

    assertThat(examples(chinese)).isEqualTo(examples(english));
    assertThat(numbersInTables(chinese))
        .containsExactlyInAnyOrderElementsOf(numbersInTables(english));
    assertThat(links(chinese))
        .map(link -> link.equals("README.md") ? "README.zh.md" : link)
        .isEqualTo(links(english));
  }

  @Test
  void theIndexLinksToEveryPage() throws IOException {
    Path index = ROOT.resolve("docs/README.md");
    assertThat(links(index))
        .map(index::resolveSibling)
        .containsAll(
            pages().stream()
                .filter(page -> page.startsWith(index.getParent()) && !page.equals(index))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyRelativeLinkLeadsSomewhere(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : links(page)) {
      URI uri = URI.create(link);
      if (!uri.isAbsolute() && !leadsSomewhere(page, uri)) {
        broken.add(link);
      }
    }
    assertThat(broken).as("broken links in %s", page).isEmpty();
  }

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (String folder : List.of("", "docs", "examples", "engine-web/src/main/js")) {
      try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
        files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
      }
    }
    return pages;
  }

  private static List<Example> examples(Path page) throws IOException {
    List<Block> blocks = blocks(page);
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      boolean showsOutput = i + 1 < blocks.size() && blocks.get(i + 1).isOutput();
      if (block.isProgram() || (block.isCommand() && showsOutput)) {
        assertThat(showsOutput).as("%s shows the output of%n%s", page, block.text()).isTrue();
        examples.add(new Example(block, blocks.get(i + 1)));
      }
    }
    return examples;
  }

  private static List<String> links(Path page) throws IOException {
    return firstGroups(LINK, CODE_SPAN.matcher(prose(page)).replaceAll(""));
  }

  private static List<String> numbersInTables(Path page) throws IOException {
    return firstGroups(NUMBER, String.join("\n", firstGroups(TABLE_ROW, prose(page))));
  }

  private static boolean leadsSomewhere(Path page, URI link) throws IOException {
    Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
    return Files.exists(target)
        && (link.getFragment() == null || anchors(target).contains(link.getFragment()));
  }

  /** Names the headings as GitHub does, which numbers the repeats. */
  private static Set<String> anchors(Path page) throws IOException {
    Set<String> anchors = new HashSet<>();
    for (String heading : firstGroups(HEADING, prose(page))) {
      String name =
          heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
      String anchor = name;
      for (int repeat = 1; !anchors.add(anchor); repeat++) {
        anchor = name + "-" + repeat;
      }
    }
    return anchors;
  }

  private static String prose(Path page) throws IOException {
    return BLOCK.matcher(Files.readString(page)).replaceAll("");
  }

  private static List<Block> blocks(Path page) throws IOException {
    return BLOCK
        .matcher(Files.readString(page))
        .results()
        .map(block -> new Block(block.group(1), block.group(2)))
        .toList();
  }

  private static List<String> firstGroups(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String llk(String line) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Splitter.on(' ').splitToStream(line.strip()).skip(1).forEach(command::add);
    Process process =
        new ProcessBuilder(command)
            .directory(ROOT.toFile())
            .redirectError(Redirect.INHERIT)
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(line).isZero();
    return printed;
  }

  private static String run(String source, Path directory) throws Exception {
    String name = firstGroups(CLASS_NAME, source).get(0);
    compile(Files.writeString(directory.resolve(name + ".java"), source));
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream console = System.out;
    URL[] classes = {directory.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, ManualTest.class.getClassLoader())) {
      System.setOut(new PrintStream(printed, true, UTF_8));
      loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8);
  }

  private static void compile(Path file) {
    String[] arguments = {
      "--release=17",
      "-Xlint:all,-path",
      "-Werror",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "--class-path=" + System.getProperty("java.class.path"),
      file.toString()
    };
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int exit = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
    assertThat(exit).as(messages.toString(UTF_8)).isZero();
  }
}
