package dev.lianliankan.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.WordList;
import dev.lianliankan.text.internal.Quoting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What must hold whatever the bytes: a value that reads back equal, or a printable refusal. */
final class AnyInput {
  private AnyInput() {}

  /** Options that the length of the input chooses, so that a fuzzer reaches them all. */
  static ReadOptions optionsFor(byte[] bytes) {
    ReadOptions plain = ReadOptions.defaults();
    return switch (bytes.length % 12) {
      case 0 -> plain.withSeparator(",").withSkipUnpaired(true);
      case 1 -> plain.withSeparator("//").withColumns(2, 1);
      case 2 -> plain.withSeparator(": ").withWidth(2);
      case 3 -> plain.withWidth(3).withColumns(1, 3);
      case 4 -> plain.withWidth(1).withSkipUnpaired(true).withWall("-1");
      default -> plain;
    };
  }

  static void checkBoards(byte[] bytes) throws IOException {
    List<BoardEntry> entries = new ArrayList<>();
    try (BoardReader reader = BoardReader.of(new ByteArrayInputStream(bytes), optionsFor(bytes))) {
      for (Optional<BoardEntry> next = reader.next(); next.isPresent(); next = reader.next()) {
        entries.add(next.get());
      }
    } catch (FormatException e) {
      checkRefusal(e);
      return;
    }
    entries.forEach(entry -> entry.notices().forEach(AnyInput::checkPrintable));
    String text = entries.stream().map(BoardText::format).collect(joining());
    assertThat(BoardText.parseAll(text)).isEqualTo(entries);
  }

  static void checkWords(byte[] bytes) throws IOException {
    WordListText read;
    try {
      read = WordListText.read(new ByteArrayInputStream(bytes), optionsFor(bytes));
    } catch (FormatException e) {
      checkRefusal(e);
      return;
    }
    read.notices().forEach(AnyInput::checkPrintable);
    StringBuilder text = new StringBuilder("term\tmeaning\n");
    for (WordList.Line line : read.words().lines()) {
      text.append(Quoting.quote(line.left().text())).append('\t');
      text.append(Quoting.quote(line.right().text())).append('\n');
    }
    assertThat(WordListText.parse(text.toString())).isEqualTo(read);
  }

  static void checkPrintable(String line) {
    assertThat(line.chars().noneMatch(Character::isISOControl)).as(line).isTrue();
  }

  private static void checkRefusal(FormatException refusal) {
    assertThat(refusal.problems()).hasSizeBetween(1, 20);
    assertThat(refusal.problems()).noneMatch(problem -> problem.code().equals("other"));
    refusal.problems().forEach(problem -> checkPrintable(problem.toString()));
  }
}
