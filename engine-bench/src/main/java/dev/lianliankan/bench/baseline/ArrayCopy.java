package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import java.util.Map;

/** Keeps the old board by copying it, and clears the move's two cells without checking the move. */
public final class ArrayCopy implements Contender<int[][]> {
  public static final String NAME = "array copy";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(Operation.PLAY, Size.HUGE);
  }

  @Override
  public int[][] load(Board board) {
    return board.toIds(Cells.EMPTY);
  }

  @Override
  public int[][] play(int[][] ids, Move move) {
    int[][] after = Cells.copy(ids);
    after[move.first().row()][move.first().col()] = Cells.EMPTY;
    after[move.second().row()][move.second().col()] = Cells.EMPTY;
    return after;
  }
}
