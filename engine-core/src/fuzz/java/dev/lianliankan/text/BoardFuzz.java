package dev.lianliankan.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class BoardFuzz {
  static Stream<byte[]> seeds() {
    return Stream.of(
            BoardFormsTest.forms(),
            Stream.of(BoardTextTest.CANONICAL, PiecesTextTest.CANONICAL),
            PiecesTextTest.readings().map(reading -> (String) reading.get()[0]),
            BoardOptionsTest.readings().map(reading -> (String) reading.get()[0]))
        .flatMap(texts -> texts)
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "1m")
  void anyBytesGiveBoardsOrARefusal(byte[] bytes) throws IOException {
    AnyInput.checkBoards(bytes == null ? new byte[0] : bytes);
  }
}
