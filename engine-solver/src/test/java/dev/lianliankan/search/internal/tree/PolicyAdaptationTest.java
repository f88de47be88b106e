package dev.lianliankan.search.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.internal.state.BoardState;
import dev.lianliankan.search.WinRate;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.testkit.Reference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyAdaptationTest {
  private static final int GAMES = 500;

  @ParameterizedTest
  @CsvSource({"8, 14, 2", "6, 14, 1"})
  void winsMoreBoardsThanRandomPlayDoes(int rows, int cols, int turns) {
    Dealer dealer =
        Dealer.of(rows, cols)
            .withRules(Rules.classic().withTurns(turns).withGravity(Gravity.INWARD));
    int learned = 0;
    int lucky = 0;
    for (long seed = 0; seed < 30; seed++) {
      Board board = turns == 2 ? dealer.dealPlain(seed) : dealer.deal(seed).board();
      long[] solution =
          new PolicyAdaptation(
                  board, BoardState.of(board, work -> {}), new SplitMix(seed), Meter.unlimited())
              .play(GAMES * 20);
      if (solution != null) {
        assertThat(Reference.clears(board, new MoveList(solution))).isTrue();
        learned++;
      }
      lucky += WinRate.measure(board, GAMES, seed).wins() > 0 ? 1 : 0;
    }
    assertThat(learned).isGreaterThan(lucky + 3);
  }

  @Test
  void aPolicyLeansTowardsTheGameThatItFavours() {
    IntList offered = new IntList();
    offered.add(0);
    offered.add(2);
    offered.add(3);
    Choices game = new Choices();
    game.add(offered, 2);
    Policy policy = new Policy(4);
    assertThat(shareOfTheSecond(policy, offered)).isCloseTo(1.0 / 3, within(0.02));
    policy.favour(game);
    assertThat(shareOfTheSecond(policy, offered)).isCloseTo(Math.E / (Math.E + 2), within(0.02));
  }

  private static double shareOfTheSecond(Policy policy, IntList offered) {
    SplitMix random = new SplitMix(1);
    int drawn = 0;
    for (int i = 0; i < 10_000; i++) {
      drawn += policy.draw(offered, random) == 1 ? 1 : 0;
    }
    return drawn / 10_000.0;
  }
}
