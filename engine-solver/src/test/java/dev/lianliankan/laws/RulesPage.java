package dev.lianliankan.laws;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.BoardText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The parts of {@code docs/rules.md} that tests run. */
final class RulesPage {
  static final String TEXT = read();

  private RulesPage() {}

  private static String read() {
    try {
      return String.join("\n", Files.readAllLines(Path.of("..", "docs", "rules.md")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first group of each match. {@code ^} and {@code $} stand for the ends of a line. */
  static List<String> find(String regex, String text) {
    return Pattern.compile(regex, Pattern.MULTILINE)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** The first board that is drawn after the heading of a claim that is not a law. */
  static Board counterexample(String claim) {
    return BoardText.parse(boards(TEXT.substring(TEXT.indexOf("### Not `" + claim + "`"))).get(0));
  }

  static List<String> boards(String text) {
    return find("^```board\n([^`]+)```", text);
  }
}
