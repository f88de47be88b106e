package dev.lianliankan.bench.jmh;

import com.google.common.collect.Iterables;
import dev.lianliankan.bench.Size;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.deal.Deal;
import dev.lianliankan.deal.Dealer;
import dev.lianliankan.path.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The boards of a workload. No solver or clock has a say, so they are the same in every run. */
final class Boards {
  private Boards() {}

  /**
   * Returns enough boards that a processor cannot learn their answers, and few where they are
   * large.
   */
  static List<Board> played(Workload workload) {
    Size size = workload.size();
    return played(workload, size.isAtMost(Size.ROOMY) ? 256 : size.isAtMost(Size.LARGE) ? 8 : 1);
  }

  /** Returns boards at the workload's stage, each from a solvable deal of its own. */
  static List<Board> played(Workload workload, int count) {
    Size size = workload.size();
    int moves = workload.stage().moves(size);
    Rules rules = workload.variant().rules();
    // Classic play is legal with more turns or with slides, so those get the same boards.
    Dealer dealer =
        workload.dealer().withRules(rules.withTurns(Math.min(2, rules.turns())).withSliding(false));
    return Stream.iterate(1L, seed -> seed + 1)
        .map(dealer::deal)
        .map(
            deal ->
                size.isAtMost(Size.ROOMY)
                    ? Iterables.getLast(playRandomly(deal, moves))
                    : replay(deal, moves))
        .filter(board -> board.tileCount() == dealer.tileCount() - 2 * moves && Moves.exists(board))
        .limit(count)
        .map(board -> board.withRules(rules))
        .toList();
  }

  /** Returns the positions with tiles that a random player meets, from the full board on. */
  static List<Board> game(Deal deal) {
    return playRandomly(deal, deal.board().tileCount() / 2 - 1);
  }

  private static List<Board> playRandomly(Deal deal, int moves) {
    // Split off, so that the player does not draw the numbers that the dealer drew.
    SplittableRandom random = new SplittableRandom(deal.seed()).split();
    Board board = deal.board();
    List<Board> positions = new ArrayList<>(List.of(board));
    while (positions.size() <= moves) {
      List<Move> legal = Moves.all(board);
      if (legal.isEmpty()) {
        break;
      }
      board = board.removeUnchecked(legal.get(random.nextInt(legal.size()))).board();
      positions.add(board);
    }
    return positions;
  }

  private static Board replay(Deal deal, int moves) {
    return Moves.replay(deal.board(), deal.solution().moves().subList(0, moves)).board();
  }
}
