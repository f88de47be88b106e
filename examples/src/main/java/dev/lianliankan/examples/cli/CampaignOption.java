package dev.lianliankan.examples.cli;

import dev.lianliankan.game.Campaign;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a campaign, which both games have. */
final class CampaignOption {
  @Option(
      names = "--campaign",
      paramLabel = "NAME|FILE",
      order = 0,
      description =
          "Play a campaign: classic, pieces (which teaches ice, crates, stones, stacks, gaps and slides) or a file.")
  private @Nullable String name;

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** Returns the built-in campaign that is named, unless a file has that name too. */
  Optional<Campaign> builtIn() {
    return name()
        .filter(given -> !new File(given).isFile())
        .map(Map.of("classic", Campaign.builtIn(), "pieces", Campaign.builtInWithPieces())::get);
  }
}
