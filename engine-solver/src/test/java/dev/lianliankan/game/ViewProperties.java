package dev.lianliankan.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Safety;
import dev.lianliankan.search.Solver;
import dev.lianliankan.testkit.Coverage;
import dev.lianliankan.testkit.Generators;
import dev.lianliankan.testkit.Reference;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/** Random actions of every kind, on levels with pieces, slides, goals and penalties. */
@StatisticsReport(onFailureOnly = true)
class ViewProperties {
  private static final GameOptions OPTIONS =
      GameOptions.defaults()
          .withClock(() -> 0)
          .withSolver(Solver.standard().withBudget(Budget.ofNodes(20_000)));

  @Provide
  Arbitrary<List<Level>> campaigns() {
    return Generators.smallPieceBoards()
        .flatMap(board -> Arbitraries.randomValue(random -> levelOf(board, random)))
        .list()
        .ofSize(2);
  }

  private static Level levelOf(Board board, Random random) {
    Level level = Level.of(board).withWhenStuck(pick(List.of(WhenStuck.values()), random));
    level = random.nextBoolean() ? level : level.withMistakeLimit(4).withPointPenalty(3);
    Map<Face, Integer> counts = board.faceCounts();
    if (counts.isEmpty() || random.nextInt(3) > 0) {
      return level;
    }
    Face face = pick(List.copyOf(counts.keySet()), random);
    return level.withGoal(face, 1 + random.nextInt(counts.get(face)));
  }

  @Property(seed = "15", tries = 100)
  void aViewThatFollowsOutcomesAndIdsEqualsTheBoard(
      @ForAll("campaigns") List<Level> levels, @ForAll long seed) {
    Random random = new Random(seed);
    Game game = Game.of(Campaign.of(levels), seed, OPTIONS);
    Sprites view = new Sprites(game.state());
    Set<String> met = new HashSet<>();
    for (int turn = 0; turn < 40; turn++) {
      Outcome outcome = act(game, random);
      view.follow(outcome);
      view.assertShow(outcome.state());
      assertStages(outcome);
      note(outcome, met);
      if (random.nextInt(10) == 0) {
        Game resumed = SavedGame.parse(game.save().toText()).restore(OPTIONS);
        assertThat(resumed.save()).isEqualTo(game.save());
        assertThat(resumed.hint()).isEqualTo(game.hint());
        game = resumed;
      }
    }
    Referee referee =
        Referee.of(Campaign.of(levels), seed)
            .withBombs(99)
            .withPowerUps("any", 99, (before, use) -> true);
    assertThat(referee.check(game.save()).state()).contains(game.state());
    for (String what :
        List.of(
            "MATCHED",
            "BOMBED",
            "POWER_UP_USED",
            "SHUFFLED",
            "UNDONE",
            "REDONE",
            "REWOUND",
            "RESTARTED",
            "LEVEL_STARTED",
            "DECLARED_LOST",
            "slide",
            "loosening",
            "mistake",
            "goal")) {
      Coverage.require(what, met.contains(what));
    }
  }

  private static void note(Outcome outcome, Set<String> met) {
    GameState state = outcome.state();
    met.add(outcome.kind().name());
    met.add(
        outcome.effects().filter(effects -> !effects.slid().isEmpty()).isPresent() ? "slide" : "");
    met.add(outcome.loosened().isEmpty() ? "" : "loosening");
    met.add(outcome.isMistake() ? "mistake" : "");
    met.add(state.status() == Status.CLEARED && !state.board().isCleared() ? "goal" : "");
  }

  private static void assertStages(Outcome outcome) {
    Board before = outcome.before().board();
    if (outcome.kind() == Outcome.Kind.MATCHED) {
      Move move = outcome.move().get();
      assertThat(Reference.isLegal(before, move)).isTrue();
      assertThat(outcome.settledBoard()).isEqualTo(Reference.play(before, move));
      assertThat(outcome.removed())
          .containsAll(
              Lists.transform(
                  List.of(move.first(), move.second()),
                  cell -> outcome.before().piecesAt(cell).get(0)));
    } else if (outcome.kind() == Outcome.Kind.HINTED) {
      GameState state = outcome.state();
      Board after = Reference.play(before, outcome.move().get());
      Safety safety = outcome.safety().get();
      assertThat(
              safety == Safety.UNKNOWN
                  || (safety == Safety.SAFE)
                      == canWin(state, safety == Safety.SAFE ? after : before, new HashSet<>()))
          .isTrue();
    } else if (outcome.kind() == Outcome.Kind.REWOUND) {
      assertThat(canWin(outcome.state(), outcome.state().board(), new HashSet<>())).isTrue();
    }
  }

  /** Tries everything, from a board that moves have made of the state's. */
  private static boolean canWin(GameState from, Board board, Set<Board> seen) {
    Map<Face, Integer> had = from.board().faceCounts();
    Map<Face, Integer> left = board.faceCounts();
    boolean won =
        from.toCollect().isEmpty()
            ? board.isCleared()
            : from.toCollect().entrySet().stream()
                .allMatch(
                    goal ->
                        had.getOrDefault(goal.getKey(), 0) - left.getOrDefault(goal.getKey(), 0)
                            >= goal.getValue());
    return won
        || (seen.add(board)
            && Reference.moves(board).stream()
                .anyMatch(move -> canWin(from, Reference.play(board, move), seen)));
  }

  private static Outcome act(Game game, Random random) {
    GameState state = game.state();
    Board board = state.board();
    if (state.status() == Status.CLEARED) {
      return game.nextLevel();
    }
    Move guess = Move.of(anyCell(board, random), anyCell(board, random));
    return switch (random.nextInt(20)) {
      case 0 -> game.bomb(anyPair(board, random));
      case 1, 2 -> game.use(anyPowerUp(board, random));
      case 3 -> game.shuffle();
      case 4, 5 -> game.undo();
      case 6 -> game.redo();
      case 7, 8 -> game.rewind();
      case 9 -> game.restart();
      case 10 -> game.hint();
      case 11 -> random.nextInt(4) == 0 ? game.lose("boom") : game.play(guess);
      case 12, 13 -> game.select(guess.first());
      default -> game.play(state.moves().isEmpty() ? guess : pick(state.moves(), random));
    };
  }

  private static PowerUp anyPowerUp(Board board, Random random) {
    PowerUp powerUp = PowerUp.named("any");
    for (int edit = 0; edit < 3; edit++) {
      Position cell = anyCell(board, random);
      powerUp =
          switch (board.cellAt(cell).kind()) {
            case EMPTY -> powerUp.adding(cell, Face.of("A"));
            case CRATE, STONE -> powerUp.breaking(cell);
            default -> board.cellAt(cell).ice() > 0 ? powerUp.thawing(cell) : powerUp;
          };
    }
    return random.nextBoolean() ? powerUp : powerUp.removing(anyPair(board, random));
  }

  private static Move anyPair(Board board, Random random) {
    Position cell = anyCell(board, random);
    List<Position> matching = board.tilesMatching(cell);
    return Move.of(cell, matching.isEmpty() ? cell : pick(matching, random));
  }

  private static Position anyCell(Board board, Random random) {
    return Position.of(random.nextInt(board.rows()), random.nextInt(board.cols()));
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
