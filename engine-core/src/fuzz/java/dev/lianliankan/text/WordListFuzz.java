package dev.lianliankan.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class WordListFuzz {
  static Stream<byte[]> seeds() {
    return Stream.concat(
            WordListTextTest.forms(),
            WordListOptionsTest.readings().map(reading -> (String) reading.get()[0]))
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "1m")
  void anyBytesGiveWordsOrARefusal(byte[] bytes) throws IOException {
    AnyInput.checkWords(bytes == null ? new byte[0] : bytes);
  }
}
