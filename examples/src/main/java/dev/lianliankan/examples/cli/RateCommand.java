package dev.lianliankan.examples.cli;

import dev.lianliankan.examples.console.screen.BoardPicture;
import dev.lianliankan.examples.console.screen.Style;
import dev.lianliankan.search.WinRate;
import dev.lianliankan.text.BoardEntry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "rate", description = "Measures how often random play clears a board.")
final class RateCommand extends BoardCommand {
  @Option(
      names = "--games",
      paramLabel = "N",
      order = 1,
      description = "How many games to play (default: ${DEFAULT-VALUE}).")
  private int games = 1000;

  @Mixin private final SeedOption seed = new SeedOption();

  RateCommand(Streams streams) {
    super(streams);
  }

  @Override
  void checkOptions() {
    BadInput.unlessInRange("--games", games, 1, Integer.MAX_VALUE);
  }

  @Override
  int answer(BoardEntry entry, Json json) {
    WinRate rate = WinRate.measure(entry.board(), games, seed.value());
    json.key("winRate").value(rate.rate()).key("games").value(rate.games());
    json.key("low")
        .value(rate.low())
        .key("high")
        .value(rate.high())
        .key("seed")
        .value(seed.value());
    return ExitStatus.DONE;
  }

  @Override
  int answer(BoardEntry entry, Page page) {
    page.draw(BoardPicture.of(entry.board()));
    WinRate rate = WinRate.measure(entry.board(), games, seed.value());
    page.verdict(
        Style.STRONG,
        "Win rate",
        " "
            + Page.withInterval(rate)
            + " in "
            + Page.count(rate.games(), "game")
            + ", seed "
            + seed.value()
            + ".");
    return ExitStatus.DONE;
  }
}
