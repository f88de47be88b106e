package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;

/** Deals and shuffles at random, with no promise that the board can be won. */
public final class FisherYates implements Contender<int[][]> {
  public static final String NAME = "Fisher-Yates";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(Operation.DEAL, Size.HUGE, Operation.SHUFFLE, Size.HUGE);
  }

  @Override
  public int[][] load(Board board) {
    return board.toIds(Cells.EMPTY);
  }

  @Override
  public LongFunction<int[][]> dealer(Size size, Rules rules) {
    return seed -> {
      int[] tiles = new int[size.cells()];
      for (int i = 0; i < tiles.length; i += 2) {
        tiles[i] = i / 2 % size.faces() + 1;
        tiles[i + 1] = tiles[i];
      }
      mix(tiles, tiles.length, seed);
      int[][] ids = new int[size.rows()][];
      for (int row = 0; row < ids.length; row++) {
        ids[row] = Arrays.copyOfRange(tiles, row * size.cols(), (row + 1) * size.cols());
      }
      return ids;
    };
  }

  @Override
  public int[][] shuffle(int[][] ids, long seed) {
    int[] tiles = new int[ids.length * ids[0].length];
    int count = 0;
    for (int[] row : ids) {
      for (int id : row) {
        if (id != Cells.EMPTY) {
          tiles[count++] = id;
        }
      }
    }
    mix(tiles, count, seed);
    int[][] shuffled = Cells.copy(ids);
    for (int[] row : shuffled) {
      for (int col = 0; col < row.length; col++) {
        if (row[col] != Cells.EMPTY) {
          row[col] = tiles[--count];
        }
      }
    }
    return shuffled;
  }

  private static void mix(int[] tiles, int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = count - 1; i > 0; i--) {
      int j = random.nextInt(i + 1);
      int tile = tiles[i];
      tiles[i] = tiles[j];
      tiles[j] = tile;
    }
  }
}
