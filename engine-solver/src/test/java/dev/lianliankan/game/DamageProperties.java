package dev.lianliankan.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lianliankan.testkit.Coverage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class DamageProperties {
  @Property(seed = "405")
  void aDamagedFileGivesAValueOrARefusal(@ForAll Random random) throws IOException {
    String version = random.nextBoolean() ? "v1" : "v2";
    cover("campaign", AnyFile.checkCampaign(damaged(version + ".campaign", random)));
    cover("save", AnyFile.checkSave(damaged(version + ".save", random)));
    cover("table", AnyFile.checkScores(damaged("v1.scores", random)));
  }

  private static void cover(String kind, boolean opened) {
    Coverage.require("a " + kind + " that opens", opened);
    Coverage.require("a " + kind + " that is refused", !opened);
  }

  private static byte[] damaged(String name, Random random) {
    List<String> lines = new ArrayList<>(GameFixture.sample(name).lines().toList());
    if (random.nextBoolean()) {
      lines.add(1 + random.nextInt(lines.size()), lines.get(random.nextInt(lines.size())));
      lines.remove(1 + random.nextInt(lines.size() - 1));
      return String.join("\n", lines).getBytes(UTF_8);
    }
    byte[] bytes = GameFixture.sample(name).getBytes(UTF_8);
    for (int hits = 1 + random.nextInt(2); hits > 0; hits--) {
      bytes[random.nextInt(bytes.length)] = bytes[random.nextInt(bytes.length)];
    }
    return bytes;
  }
}
