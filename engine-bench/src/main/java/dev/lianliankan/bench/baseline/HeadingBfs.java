package dev.lianliankan.bench.baseline;

import dev.lianliankan.bench.Contender;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Size;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search over cell and heading, for any limit on turns. A state is queued again
 * only when it is reached with fewer turns.
 */
public final class HeadingBfs implements Contender<HeadingBfs.Maze> {
  public static final String NAME = "BFS";

  private static final int[] ROW_STEPS = {-1, 0, 1, 0};
  private static final int[] COL_STEPS = {0, 1, 0, -1};

  /** The cells with their ring, and the limit on turns. */
  public static final class Maze {
    private final int[][] cells;
    private final int turns;

    private Maze(Board board) {
      cells = Cells.withRing(board);
      turns = board.rules().turns();
    }
  }

  private record Node(int row, int col, int heading, int turns, @Nullable Node parent) {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Map<Operation, Size> largestSizes() {
    return Map.of(Operation.LINK, Size.LARGE, Operation.PATH, Size.LARGE);
  }

  @Override
  public boolean supports(Rules rules) {
    return rules.withTurns(2).equals(Rules.classic());
  }

  @Override
  public Maze load(Board board) {
    return new Maze(board);
  }

  @Override
  public boolean isLinked(Maze maze, int row, int col, int otherRow, int otherCol) {
    return search(maze, row + 1, col + 1, otherRow + 1, otherCol + 1, /* anyPath= */ true) != null;
  }

  @Override
  public Optional<List<Position>> path(Maze maze, Move move) {
    Position from = move.first();
    Position to = move.second();
    Node node =
        search(
            maze, from.row() + 1, from.col() + 1, to.row() + 1, to.col() + 1, /* anyPath= */ false);
    if (node == null) {
      return Optional.empty();
    }
    List<Position> points = new ArrayList<>(List.of(to));
    for (Node before = node.parent(); before != null; node = before, before = node.parent()) {
      if (before.heading() != node.heading()) {
        points.add(0, Cells.position(before.row(), before.col()));
      }
    }
    return Optional.of(points);
  }

  private static @Nullable Node search(Maze maze, int r1, int c1, int r2, int c2, boolean anyPath) {
    int[][] cells = maze.cells;
    if (!Cells.match(cells, r1, c1, r2, c2)) {
      return null;
    }
    int width = cells[0].length;
    int[] fewestTurns = new int[cells.length * width * 4];
    Arrays.fill(fewestTurns, Integer.MAX_VALUE);
    Queue<Node> queue = new ArrayDeque<>();
    // The start has no heading, and the turn into the first one is free.
    queue.add(new Node(r1, c1, -1, -1, null));
    Node best = null;
    int limit = maze.turns;
    while (!queue.isEmpty()) {
      Node node = queue.remove();
      for (int heading = 0; heading < 4; heading++) {
        int row = node.row() + ROW_STEPS[heading];
        int col = node.col() + COL_STEPS[heading];
        int turns = node.turns() + (heading == node.heading() ? 0 : 1);
        boolean back = (heading ^ 2) == node.heading();
        if (back || turns > limit || row < 0 || row >= cells.length || col < 0 || col >= width) {
          continue;
        }
        int state = (row * width + col) * 4 + heading;
        if (row == r2 && col == c2) {
          best = new Node(row, col, heading, turns, node);
          if (anyPath) {
            return best;
          }
          // Later paths are no shorter, so they are better only with fewer turns.
          limit = turns - 1;
        } else if (cells[row][col] == Cells.EMPTY && turns < fewestTurns[state]) {
          fewestTurns[state] = turns;
          queue.add(new Node(row, col, heading, turns, node));
        }
      }
    }
    return best;
  }
}
