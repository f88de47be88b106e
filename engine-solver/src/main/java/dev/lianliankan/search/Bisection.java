package dev.lianliankan.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Replay;
import dev.lianliankan.search.internal.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a game was lost. Every position after a lost one is lost, so it bisects; and late
 * positions are the cheap ones, so it first gallops back from the end.
 */
final class Bisection {
  private final Board start;
  private final ImmutableList<Move> played;
  private final @Nullable Solution known;
  private final Meter meter;

  // Positions are numbered by the moves played. Between these two, none has been tried.
  private int won = -1;
  private int notWon;

  private @Nullable Solution solution;
  private boolean notWonIsProved = true;

  Bisection(Board start, List<Move> played, @Nullable Solution known, Meter meter) {
    this.start = start;
    this.played = ImmutableList.copyOf(played);
    this.known = known;
    this.meter = meter;
    notWon = played.size() + 1;
    Replay replay = Moves.replay(start, played);
    checkArgument(!replay.refusal().isPresent(), "The game is illegal: %s.", replay);
  }

  Postmortem run() {
    for (int step = 1; won < 0 && notWon > 0 && !meter.isLate(); step *= 2) {
      probe(Math.max(0, notWon - step));
    }
    while (won + 1 < notWon && !meter.isLate()) {
      probe((won + notWon) >>> 1);
    }
    boolean certain = won + 1 == notWon && notWonIsProved;
    boolean lostByMove = certain && won >= 0 && won < played.size();
    return new Postmortem(won, solution, lostByMove ? played.get(won) : null, certain);
  }

  private void probe(int position) {
    Board board = Moves.replay(start, played.subList(0, position)).board();
    SolveResult result = Decision.of(board, solution != null ? solution : known, meter.share(2));
    if (result.verdict() == Verdict.SOLVABLE) {
      won = position;
      solution = result.solution().get();
    } else {
      notWon = position;
      notWonIsProved = result.verdict() == Verdict.UNSOLVABLE;
    }
  }
}
