package dev.lianliankan.examples.cli;

import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Shuffle;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Obstacle;
import dev.lianliankan.search.Solver;
import dev.lianliankan.text.BoardEntry;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "shuffle", description = "Rearranges a board's tiles so that it can be won.")
final class ShuffleCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "FILE", description = "A file of boards, or - for standard input.")
  private String file = InputOptions.STANDARD_INPUT;

  @Mixin private final SeedOption seed = new SeedOption();
  @Mixin private final BoardOutput output = new BoardOutput();
  @Mixin private final InputOptions input = new InputOptions();

  ShuffleCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    return input.forEachBoard(file, streams, this::shuffle);
  }

  private int shuffle(BoardEntry entry) {
    Optional<Shuffle> shuffle = Shuffle.of(entry.board(), seed.announced(streams));
    if (shuffle.isPresent()) {
      output.print(entry.name(), shuffle.get().solution(), streams.out());
      return ExitStatus.DONE;
    }
    streams.tell("Board " + entry.name() + " is left as it is: " + whyNot(entry.board()) + ".");
    output.print(entry, streams.out());
    return ExitStatus.REFUSED;
  }

  /** The solver names a face whose count is wrong without searching. */
  private static String whyNot(Board board) {
    return Solver.standard()
        .withBudget(Budget.ofNodes(0))
        .solve(board)
        .obstacle()
        .filter(obstacle -> !obstacle.faces().isEmpty())
        .map(Obstacle::description)
        .orElse("no arrangement that can be won was found");
  }
}
