package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Loops over every pair of tiles, compares their faces, and runs the corner scan on equal ones. */
public final class EveryPair implements Contender<int[][]> {
  public static final String NAME = "every pair";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(
        Operation.FIRST_MOVE,
        Size.LARGE,
        Operation.ALL_MOVES,
        Size.LARGE,
        Operation.PLAYOUT,
        Size.ROOMY);
  }

  @Override
  public int[][] load(Board board) {
    return Cells.withRing(board);
  }

  @Override
  public Optional<Move> firstMove(int[][] cells) {
    List<Move> moves = moves(cells, 1);
    return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(0));
  }

  @Override
  public List<Move> allMoves(int[][] cells) {
    return moves(cells, Integer.MAX_VALUE);
  }

  @Override
  public long playouts(int[][] start, int games, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long wins = 0;
    for (int game = 0; game < games; game++) {
      int[][] cells = Cells.copy(start);
      for (List<Move> moves = allMoves(cells); !moves.isEmpty(); moves = allMoves(cells)) {
        Cells.fill(cells, moves.get(random.nextInt(moves.size())), Cells.EMPTY);
      }
      if (Cells.tiles(cells).isEmpty()) {
        wins++;
      }
    }
    return wins;
  }

  private static List<Move> moves(int[][] cells, int limit) {
    int width = cells[0].length;
    int[] places = new int[cells.length * width];
    int[] faces = new int[places.length];
    int count = 0;
    for (int row = 1; row < cells.length - 1; row++) {
      for (int col = 1; col < width - 1; col++) {
        if (cells[row][col] != Cells.EMPTY) {
          places[count] = row * width + col;
          faces[count++] = cells[row][col];
        }
      }
    }
    List<Move> moves = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int r1 = places[i] / width;
      int c1 = places[i] % width;
      for (int j = i + 1; j < count; j++) {
        if (faces[i] == faces[j]) {
          int r2 = places[j] / width;
          int c2 = places[j] % width;
          if (CornerScan.joined(cells, r1, c1, r2, c2)) {
            moves.add(Move.of(r1 - 1, c1 - 1, r2 - 1, c2 - 1));
            if (moves.size() == limit) {
              return moves;
            }
          }
        }
      }
    }
    return moves;
  }
}
