package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.search.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Depth-first search with a table of lost positions. It keeps the tiles of each face together, and
 * takes the last pair of a face without trying anything else, since that cannot hurt.
 */
public final class Backtracking implements Contender<int[][]> {
  @Override
  public String name() {
    return "backtracking";
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(Operation.SOLVE, Size.ROOMY);
  }

  @Override
  public int[][] load(Board board) {
    return Cells.withRing(board);
  }

  @Override
  public Verdict solve(int[][] cells, Duration limit) {
    return new Search(Cells.copy(cells), System.nanoTime() + limit.toNanos()).solve();
  }

  private static final class Search {
    private final int[][] cells;
    private final long deadline;
    private final List<Position> tiles;
    private final Map<Integer, List<Integer>> tilesByFace = new LinkedHashMap<>();
    private final BitSet left = new BitSet();
    private final Set<BitSet> lost = new HashSet<>();

    private record Pair(int one, int other) {}

    Search(int[][] cells, long deadline) {
      this.cells = cells;
      this.deadline = deadline;
      tiles = Cells.tiles(cells);
      left.set(0, tiles.size());
      for (int tile = 0; tile < tiles.size(); tile++) {
        tilesByFace
            .computeIfAbsent(Cells.face(cells, tiles.get(tile)), face -> new ArrayList<>())
            .add(tile);
      }
    }

    Verdict solve() {
      if (left.isEmpty()) {
        return Verdict.SOLVABLE;
      }
      if (lost.contains(left)) {
        return Verdict.UNSOLVABLE;
      }
      if (System.nanoTime() - deadline >= 0) {
        return Verdict.UNKNOWN;
      }
      for (Pair pair : choices()) {
        Move move = Move.of(tiles.get(pair.one()), tiles.get(pair.other()));
        int face = Cells.face(cells, move.first());
        flip(pair, move, Cells.EMPTY);
        Verdict verdict = solve();
        flip(pair, move, face);
        if (verdict != Verdict.UNSOLVABLE) {
          return verdict;
        }
      }
      lost.add((BitSet) left.clone());
      return Verdict.UNSOLVABLE;
    }

    private void flip(Pair pair, Move move, int face) {
      Cells.fill(cells, move, face);
      left.flip(pair.one());
      left.flip(pair.other());
    }

    private List<Pair> choices() {
      List<Pair> pairs = new ArrayList<>();
      int[] alike = new int[tiles.size()];
      for (List<Integer> ofFace : tilesByFace.values()) {
        int count = 0;
        for (int tile : ofFace) {
          if (left.get(tile)) {
            alike[count++] = tile;
          }
        }
        for (int i = 0; i < count; i++) {
          for (int j = i + 1; j < count; j++) {
            if (CornerScan.joined(cells, tiles.get(alike[i]), tiles.get(alike[j]))) {
              Pair pair = new Pair(alike[i], alike[j]);
              if (count == 2) {
                return List.of(pair);
              }
              pairs.add(pair);
            }
          }
        }
      }
      return pairs;
    }
  }
}
