package dev.lianliankan.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lianliankan.testkit.Coverage;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class DamageProperties {
  @Property(seed = "405")
  void aDamagedFileGivesAValueOrARefusal(@ForAll Random random) throws IOException {
    cover("campaign", AnyFile.checkCampaign(damaged("v1.campaign", random)));
    cover("save", AnyFile.checkSave(damaged("v1.save", random)));
    cover("table", AnyFile.checkScores(damaged("v1.scores", random)));
  }

  private static void cover(String kind, boolean opened) {
    Coverage.require("a " + kind + " that opens", opened);
    Coverage.require("a " + kind + " that is refused", !opened);
  }

  private static byte[] damaged(String name, Random random) {
    byte[] bytes = GameFixture.sample(name).getBytes(UTF_8);
    for (int hits = 1 + random.nextInt(2); hits > 0; hits--) {
      bytes[random.nextInt(bytes.length)] = bytes[random.nextInt(bytes.length)];
    }
    return bytes;
  }
}
