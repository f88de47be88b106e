package dev.lianliankan.text;

import static dev.lianliankan.text.BoardTextTest.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lianliankan.core.Board;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
  private static final Charset GBK = Charset.forName("GBK");

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkWinsEvenOneByteAtATime(String encoding) throws IOException {
    InputStream bytes =
        new ByteArrayInputStream("\ufeff茶 🍵\r\n".getBytes(encoding)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return super.read(buffer, offset, 1);
          }
        };
    BoardReader reader = BoardReader.of(bytes, ReadOptions.defaults().withEncoding(GBK));
    assertThat(reader.next().map(BoardEntry::board)).contains(row("茶", "🍵"));
    assertThat(reader.next()).isEmpty();
  }

  @Test
  void anotherEncodingIsRefusedOnItsLineUntilItIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("tea.txt"), "// a\r\n\r\n茶 茶".getBytes(GBK));
    assertThatThrownBy(() -> BoardText.read(file)).hasMessageContainingAll("Line 3:", "encoding");
    assertThat(BoardText.readAll(file, ReadOptions.defaults().withEncoding(GBK)))
        .containsExactly(BoardEntry.of("1", row("茶", "茶")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aBadByteIsNeverDroppedAndIsFoundOnItsLine(String end) throws IOException {
    String text = ("board: b" + end + "A A" + end).repeat(3000) + "Käse Käse" + end;
    BoardReader reader = BoardReader.of(new ByteArrayInputStream(text.getBytes("windows-1252")));
    for (int i = 1; i < 3000; i++) {
      assertThat(reader.next()).isPresent();
    }

    assertThatThrownBy(reader::next).hasMessageStartingWith("Line 6001: The text is not valid");
  }

  @Test
  void aFileThatEndsInsideACharacterIsRefused() {
    byte[] cut = {'A', '\n', (byte) 0xe8, (byte) 0x8c};

    assertThatThrownBy(() -> BoardText.readAll(new ByteArrayInputStream(cut)))
        .hasMessageStartingWith("Line 2: The text is not valid UTF-8.");
  }

  @Test
  void givesTheGoodBoardsBeforeABadOneAndThenKeepsFailing() throws IOException {
    BoardReader reader = BoardReader.of("A A\nboard: b\nboard: c\nA A");
    assertThat(reader.next()).isPresent();
    assertThatThrownBy(reader::next).hasMessageContaining("Line 2:");
    assertThatThrownBy(reader::next).hasMessageContaining("Line 2:");
  }

  @Test
  void readsAnEndlessFileOneBoardAtATime() throws IOException {
    BoardReader reader = BoardReader.of(endless("", "board: b\nA A\n"));
    for (int i = 0; i < 3000; i++) {
      assertThat(reader.next()).isPresent();
    }
  }

  static Stream<InputStream> endlessBoards() {
    return Stream.of(
        endless("", "A"),
        endless("", "A A\n"),
        endless("", "\t\n"),
        endless("[[", "1,"),
        endless("[", "[1],"),
        endless("[", "{a: 1},"),
        endless("", "a = [1, 2]\n"),
        endless("[[\"", "x"),
        endless("A A\nsolution:", " 1 1 1 2,"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("endlessBoards")
  void refusesAnEndlessBoard(InputStream bytes) {
    assertThatThrownBy(() -> BoardReader.of(bytes).next())
        .isInstanceOf(FormatException.class)
        .hasMessageMatching("Line .* (more|longer) than .*");
  }

  @Test
  void readsASolutionAnArrayAndACommentThatAreTooLongToHold() {
    String spaces = " ".repeat(9_000_000);
    BoardEntry entry =
        BoardText.parseAll(
                "//"
                    + spaces
                    + "x\n[[1,"
                    + spaces
                    + "1]]\nsolution: 1 1"
                    + spaces
                    + "1 2\nturns: 1")
            .get(0);

    assertThat(BoardText.format(entry)).isEqualTo("board: 1\nturns: 1\n1 1\nsolution: 1 1 1 2\n");
  }

  @Test
  void aCharacterThatEndsLikeABadByteIsRead() throws IOException {
    // The second half of its surrogate pair is U+DC00.
    String rows = "🐀 🐀 A A \n".repeat(2000);

    assertThat(BoardText.readAll(new ByteArrayInputStream(rows.getBytes(UTF_8))))
        .isEqualTo(BoardText.parseAll(rows));
  }

  @Test
  void readsTheLongestSides() {
    assertThat(BoardText.parse("Stage one\n" + "A A A\n".repeat(2048)).rows()).isEqualTo(2048);
    Board wide = BoardText.parse(("12,".repeat(2047) + "0\n").repeat(60));
    assertThat(wide.tileCount()).isEqualTo(2047 * 60);
  }

  private static InputStream endless(String start, String repeated) {
    byte[] bytes = (start + repeated).getBytes(UTF_8);
    return new InputStream() {
      private int next;

      @Override
      public int read() {
        next = next == bytes.length ? start.length() : next;
        return bytes[next++];
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        for (int i = 0; i < length; i++) {
          buffer[offset + i] = (byte) read();
        }
        return length;
      }
    };
  }
}
