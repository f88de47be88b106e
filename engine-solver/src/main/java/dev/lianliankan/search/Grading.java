package dev.lianliankan.search;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.rules.Traits;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.internal.Meter;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Marks every legal move safe, lost or unknown. */
final class Grading {
  /** Later rounds give the moves that are still open what the easy ones left of the budget. */
  private static final int ROUNDS = 3;

  private final Board board;
  private final Map<Move, Safety> grades = new LinkedHashMap<>();
  private @Nullable Solution guide;

  private Grading(Board board, @Nullable Solution known) {
    this.board = board;
    this.guide = known;
    Moves.all(board).forEach(move -> grades.put(move, Safety.UNKNOWN));
  }

  static Map<Move, Safety> of(Board board, @Nullable Solution known, Meter meter) {
    Grading grading = new Grading(board, known);
    grading.run(meter);
    return Collections.unmodifiableMap(grading.grades);
  }

  private void run(Meter meter) {
    SolveResult whole = Decision.of(board, guide, meter.share(2));
    if (whole.verdict() == Verdict.UNSOLVABLE) {
      grades.replaceAll((move, unknown) -> Safety.LOST);
      return;
    }
    whole.solution().ifPresent(this::learnFrom);
    for (int round = 0; round < ROUNDS; round++) {
      int open = Collections.frequency(grades.values(), Safety.UNKNOWN);
      for (Map.Entry<Move, Safety> grade : grades.entrySet()) {
        if (grade.getValue() == Safety.UNKNOWN && !meter.isSpent()) {
          Board after = board.removeUnchecked(grade.getKey()).board();
          SolveResult result = Decision.of(after, guide, meter.share(open--));
          grade.setValue(Safety.of(result.verdict()));
          result
              .solution()
              .ifPresent(
                  rest -> markPairs(Iterables.concat(List.of(grade.getKey()), rest.moves())));
        }
      }
    }
  }

  private void learnFrom(Solution solution) {
    guide = solution;
    if (!board.isCleared()) {
      grades.replace(solution.moves().get(0), Safety.SAFE);
      markPairs(solution.moves());
    }
  }

  /** Where no move closes another, any pair of a solution may be taken as soon as it is legal. */
  private void markPairs(Iterable<Move> solution) {
    if (Traits.noMoveClosesAnother(board)) {
      // A cell's second move takes a tile that is buried now.
      Set<Position> used = new HashSet<>();
      for (Move move : solution) {
        boolean firstOnTop = used.add(move.first());
        boolean secondOnTop = used.add(move.second());
        if (firstOnTop && secondOnTop) {
          grades.replace(move, Safety.SAFE);
        }
      }
    }
  }
}
