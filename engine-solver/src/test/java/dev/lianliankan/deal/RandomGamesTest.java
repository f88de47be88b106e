package dev.lianliankan.deal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Replay;
import dev.lianliankan.search.internal.Meter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomGamesTest {
  private static final int GAMES = 10;

  /** Three turns keep the board off the bitboard, which plays no batches. */
  @ParameterizedTest
  @EnumSource(names = {"NONE", "DOWN"})
  void gamesInBatchesAreLegalAndHaveTheLooksOfExactOnes(Gravity gravity) {
    Rules rules = Rules.classic().withTurns(3).withGravity(gravity);
    Board board = Dealer.of(24, 26).withRules(rules).withFaceCount(20).dealPlain(1);
    assertThat(looksOf(board, /* inBatches= */ true))
        .isCloseTo(looksOf(board, /* inBatches= */ false), withinPercentage(10));
  }

  /** The mean over some games, each of which must replay to the end that it reports. */
  private static double looksOf(Board board, boolean inBatches) {
    WorkBudget budget = new WorkBudget(board, Meter.unlimited());
    RandomGames games = new RandomGames(board, inBatches, budget).countingLooks();
    SplitMix random = new SplitMix(1);
    double looks = 0;
    for (int game = 0; game < GAMES; game++) {
      boolean won = games.play(random);
      Replay replay = Moves.replay(board, new MoveList(games.lastGame()));
      assertThat(replay.refusal()).isEmpty();
      assertThat(replay.isSolution()).isEqualTo(won);
      assertThat(Moves.exists(replay.board())).isFalse();
      looks += games.lastLooks() / games.lastLength();
    }
    return looks / GAMES;
  }
}
