package dev.lianliankan.core;

import static dev.lianliankan.testkit.Drawn.board;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lianliankan.text.BoardEntry;
import dev.lianliankan.text.BoardText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shortcuts that a game's own code reaches for. */
class ConveniencesTest {
  @Test
  void aCharacterIsNotItsCode() {
    assertThat(Face.of('A')).isEqualTo(Face.of("A"));
  }

  @Test
  void aPathCanStartAtEitherEnd() {
    LinkPath path = LinkPath.of(List.of(Position.of(0, 0), Position.of(0, 2), Position.of(1, 2)));
    assertThat(path.startingAt(Position.of(0, 0))).isEqualTo(path);
    assertThat(path.startingAt(Position.of(1, 2)).points())
        .containsExactly(Position.of(1, 2), Position.of(0, 2), Position.of(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assertThat(path.startingAt(Position.of(0, 2))).isNull());
  }

  @Test
  void matchingTilesAreFoundLinkedOrNot() {
    Board board =
        board(Rules.classic().withPair(List.of("cat"), List.of("猫")), "A cat #", "cat A 猫");
    assertThat(board.tilesMatching(Position.of(0, 0))).containsExactly(Position.of(1, 1));
    assertThat(board.tilesMatching(Position.of(0, 1))).containsExactly(Position.of(1, 2));
    assertThat(board.tilesMatching(Position.of(0, 2))).isEmpty();
  }

  @Test
  void layoutNamesIgnoreCase() {
    assertThat(Layout.named("Heart")).isEqualTo(Layout.named("heart"));
  }

  @Test
  void aBoardIsReadFromAFileOrAStream(@TempDir Path folder) throws IOException {
    assertThat(BoardText.read(Files.writeString(folder.resolve("b"), "A A")))
        .isEqualTo(board("A A"));
    assertThat(BoardText.readAll(new ByteArrayInputStream("A A".getBytes(UTF_8))))
        .extracting(BoardEntry::board)
        .containsExactly(board("A A"));
  }
}
