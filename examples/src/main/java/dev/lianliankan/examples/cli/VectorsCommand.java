package dev.lianliankan.examples.cli;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Play;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.SolveResult;
import dev.lianliankan.search.Solver;
import dev.lianliankan.text.RuleText;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "vectors",
    description =
        "Writes boards with all their answers as JSON lines, to test another engine with.")
final class VectorsCommand implements Callable<Integer> {
  /** Changes whenever a seed would give another board, or a field another meaning. */
  static final int VERSION = 1;

  private static final Solver EXHAUSTIVE = Solver.standard().withBudget(Budget.unlimited());

  private final Streams streams;

  @Mixin private final SeedOption seed = new SeedOption();

  @Option(
      names = "--count",
      paramLabel = "N",
      order = 21,
      description = "How many vectors, for the seeds S, S+1, ... (default: ${DEFAULT-VALUE}).")
  private long count = 100;

  VectorsCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    BadInput.unlessInRange("--count", count, 0, Long.MAX_VALUE);
    for (long i = 0; i < count; i++) {
      write(seed.value() + i);
    }
    return ExitStatus.DONE;
  }

  private void write(long vectorSeed) {
    Board board = VectorBoards.of(vectorSeed);
    Json json =
        Json.line(streams.out()).key("version").value(VERSION).key("seed").value(vectorSeed);
    writeRules(board.rules(), json.key("rules"));
    json.key("cells").cells(board).key("moves").open('[');
    EXHAUSTIVE
        .grade(board)
        .forEach((move, safety) -> writeMove(Moves.play(board, move), safety, json));
    SolveResult result = EXHAUSTIVE.solve(board);
    json.close(']').key("verdict").value(result.verdict());
    result.solution().ifPresent(solution -> json.key("solution").moves(solution.moves()));
    json.endLine();
  }

  private static void writeRules(Rules rules, Json json) {
    json.open('{').key("turns");
    if (rules.turns() == Rules.ANY_TURNS) {
      json.value(RuleText.formatTurns(rules.turns()));
    } else {
      json.value(rules.turns());
    }
    json.key("border")
        .value(rules.border().keyword())
        .key("gravity")
        .value(rules.gravity().keyword());
    json.key("groups").open('[');
    rules.matching().groups().forEach(json::faces);
    json.close(']').key("pairs").open('[');
    for (Matching.Pair pair : rules.matching().pairs()) {
      json.open('{').key("left").faces(pair.left()).key("right").faces(pair.right()).close('}');
    }
    json.close(']').close('}');
  }

  private static void writeMove(Play play, Safety safety, Json json) {
    json.open('{').linkFields(play.path().orElseThrow()).key("falls").open('[');
    for (TileShift fall : play.falls()) {
      json.fromTo(fall.from(), fall.to());
    }
    json.close(']').key("safety").value(safety).close('}');
  }
}
