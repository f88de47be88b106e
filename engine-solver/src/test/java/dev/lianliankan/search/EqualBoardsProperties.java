package dev.lianliankan.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Coverage;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** A board that was played to keeps traces of its history inside, and no answer may show them. */
@StatisticsReport(onFailureOnly = true)
class EqualBoardsProperties {
  @Property(seed = "1", tries = 120)
  void equalBoardsGetEqualAnswersUnderABudgetOfNodes(@ForAll long seed) {
    Random random = new Random(seed);
    Deal deal = anyDealer(random).deal(seed);
    Board played = afterRandomMoves(deal.board(), random);
    Board rebuilt = builtBackward(played);
    Solver solver = Solver.standard().withBudget(Budget.ofNodes(1 << random.nextInt(11)));

    assertThat(rebuilt).isEqualTo(played);
    SolveResult result = solver.solve(played);
    assertThat(solver.solve(rebuilt)).isEqualTo(result);
    assertThat(solver.hint(rebuilt, deal.solution()))
        .isEqualTo(solver.hint(played, deal.solution()));
    if (played.tileCount() < 200) {
      Map<Face, Integer> goal = Map.of(Face.of("1"), 2);
      assertThat(solver.hint(rebuilt, goal)).isEqualTo(solver.hint(played, goal));
      assertThat(solver.grade(rebuilt)).isEqualTo(solver.grade(played));
      assertThat(Rating.measure(rebuilt, 3, seed)).isEqualTo(Rating.measure(played, 3, seed));
    }
    Coverage.require("solved", result.verdict() == Verdict.SOLVABLE);
    Coverage.require("out of nodes", result.verdict() == Verdict.UNKNOWN);
  }

  private static Dealer anyDealer(Random random) {
    Gravity gravity = List.of(Gravity.values()).get(random.nextInt(Gravity.values().length));
    Rules rules =
        Rules.classic()
            .withTurns(random.nextInt(4) == 0 ? 3 : 2)
            .withGravity(random.nextBoolean() ? gravity : Gravity.NONE)
            .withSliding(random.nextInt(6) == 0);
    int side = random.nextInt(6) == 0 && !rules.sliding() ? 28 : 10;
    Dealer dealer = Dealer.of(side, side).withRules(rules).withTilesPerFace(4 << random.nextInt(3));
    return random.nextBoolean() ? dealer : dealer.withIce(2).withStacks(2).withCrates(2);
  }

  private static Board afterRandomMoves(Board start, Random random) {
    Board board = start;
    for (int left = random.nextInt(start.tileCount() / 3); left > 0; left--) {
      List<Move> moves = Moves.all(board);
      if (!moves.isEmpty()) {
        board = Moves.play(board, moves.get(random.nextInt(moves.size()))).board();
      }
    }
    return board;
  }

  private static Board builtBackward(Board board) {
    BoardBuilder builder = Board.builder(board.rows(), board.cols()).rules(board.rules());
    for (int row = board.rows() - 1; row >= 0; row--) {
      for (int col = board.cols() - 1; col >= 0; col--) {
        builder.cell(row, col, board.cellAt(row, col));
      }
    }
    return builder.build();
  }
}
