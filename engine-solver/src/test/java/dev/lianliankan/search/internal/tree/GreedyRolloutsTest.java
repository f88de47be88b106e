package dev.lianliankan.search.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.testkit.Reference;
import org.junit.jupiter.api.Test;

class GreedyRolloutsTest {
  @Test
  void startsAgainAfterALostGame() {
    Rules rules = Rules.classic().withGravity(Gravity.DOWN);
    Board board =
        Dealer.of(8, 18).withRules(rules).withDifficulty(Difficulty.MEDIUM).deal(1).board();
    Meter meter = new Meter(1_000_000, Meter.NO_LIMIT);
    for (int seed = 0; seed < 10; seed++) {
      long[] solution = GreedyRollouts.solve(board, new SplitMix(seed), meter);
      assertThat(Reference.clears(board, new MoveList(solution))).isTrue();
    }
    assertThat(meter.nodes()).as("moves, lost games too").isGreaterThan(10 * board.tileCount() / 2);
  }
}
