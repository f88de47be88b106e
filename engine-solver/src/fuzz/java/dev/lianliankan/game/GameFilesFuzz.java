package dev.lianliankan.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class GameFilesFuzz {
  static Stream<byte[]> samples() {
    return Stream.of("v1.campaign", "v1.save", "v1.scores", "v2.campaign", "v2.save")
        .map(name -> GameFixture.sample(name).getBytes(UTF_8));
  }

  @MethodSource("samples")
  @FuzzTest(maxDuration = "1m")
  void campaign(byte[] bytes) throws IOException {
    AnyFile.checkCampaign(orEmpty(bytes));
  }

  @MethodSource("samples")
  @FuzzTest(maxDuration = "1m")
  void save(byte[] bytes) throws IOException {
    AnyFile.checkSave(orEmpty(bytes));
  }

  @MethodSource("samples")
  @FuzzTest(maxDuration = "1m")
  void scores(byte[] bytes) throws IOException {
    AnyFile.checkScores(orEmpty(bytes));
  }

  private static byte[] orEmpty(byte[] bytes) {
    return bytes == null ? new byte[0] : bytes;
  }
}
