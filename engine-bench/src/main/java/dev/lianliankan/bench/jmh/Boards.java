package dev.lianliankan.bench.jmh;

import dev.lianliankan.bench.Engine;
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
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The boards of a workload. No solver or clock has a say, so they are the same in every run. */
final class Boards {
  private Boards() {}

  /** A solvable deal, and the positions that a player met in it, from the full board on. */
  record Game(Deal deal, List<Board> positions) {
    Board last() {
      return positions.get(positions.size() - 1);
    }
  }

  /** Returns boards at the workload's stage, each from a solvable deal of its own. */
  static List<Board> played(Workload workload) {
    Size size = workload.size();
    int count = size.isAtMost(Size.ROOMY) ? 256 : size.isAtMost(Size.LARGE) ? 32 : 1;
    int moves = workload.stage().moves(size);
    Rules rules = workload.variant().rules();
    // Play with two turns is legal with more, so that every limit is measured on the same boards.
    return deals(Engine.dealerOf(size, rules.withTurns(Math.min(2, rules.turns()))))
        .map(
            deal ->
                size.isAtMost(Size.ROOMY) ? playRandomly(deal, moves).last() : replay(deal, moves))
        .filter(board -> board.tileCount() == size.cells() - 2 * moves && Moves.exists(board))
        .limit(count)
        .map(board -> board.withRules(rules))
        .toList();
  }

  /** Returns games that a random player has played until they were cleared or stuck. */
  static List<Game> games(Workload workload) {
    int moves = workload.size().cells() / 2;
    // The last move only clears the board, on which nobody asks for a hint.
    return deals(dealer(workload))
        .map(deal -> playRandomly(deal, moves - 1))
        .limit(Math.max(1, 36_864 / moves))
        .toList();
  }

  /** Returns plain random deals, some of which cannot be won. */
  static List<Board> plain(Workload workload) {
    return LongStream.rangeClosed(1, Math.max(1, 2_400_000 / workload.size().cells()))
        .mapToObj(dealer(workload)::dealPlain)
        .toList();
  }

  static Dealer dealer(Workload workload) {
    return Engine.dealerOf(workload.size(), workload.variant().rules());
  }

  private static Stream<Deal> deals(Dealer dealer) {
    return Stream.iterate(1L, seed -> seed + 1).map(dealer::deal);
  }

  private static Game playRandomly(Deal deal, int moves) {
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
    return new Game(deal, positions);
  }

  private static Board replay(Deal deal, int moves) {
    return Moves.replay(deal.board(), deal.solution().moves().subList(0, moves)).board();
  }
}
