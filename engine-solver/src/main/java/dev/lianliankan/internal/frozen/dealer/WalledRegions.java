package dev.lianliankan.internal.frozen.dealer;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.deal.internal.DealFailure;
import dev.lianliankan.path.internal.link.Links;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The parts that walls cut a board into. No path and no fall leads from one to another. */
public final class WalledRegions {
  private final Grid grid;
  private final int margin;
  private final int stride;
  private final BitSet seen = new BitSet();
  private final IntList edge = new IntList();

  private WalledRegions(Grid grid, int margin) {
    this.grid = grid;
    this.margin = margin;
    stride = grid.cols() + 2;
  }

  /** Throws a {@link DealFailure} if walls shut in an odd number of tiles. */
  public static void requireEven(Board board) {
    Position shutIn = oddOne(board);
    if (shutIn != null) {
      throw DealFailure.at(
          Reason.WALLED_IN, shutIn, "is walled in, alone or among an odd number of places.");
    }
  }

  /** The first tile of the smallest region that holds an odd number of them, or null. */
  static @Nullable Position oddOne(Board board) {
    Grid grid = Storage.grid(board);
    if (grid.tileCount() == grid.rows() * grid.cols()) {
      return null;
    }
    WalledRegions regions = new WalledRegions(grid, Links.margin(board.rules()));
    Position found = null;
    int fewest = Integer.MAX_VALUE;
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        int tiles = grid.code(row, col) < 0 ? 0 : regions.fill(row, col);
        if (tiles % 2 != 0 && tiles < fewest) {
          fewest = tiles;
          found = Position.of(row, col);
        }
      }
    }
    return found;
  }

  /** Counts the tiles of this cell's region; 0 if it was counted before. */
  private int fill(int firstRow, int firstCol) {
    int tiles = visit(firstRow, firstCol);
    while (edge.size() > 0) {
      int index = edge.get(edge.size() - 1);
      edge.truncate(edge.size() - 1);
      int row = index / stride - 1;
      int col = index % stride - 1;
      tiles +=
          visit(row - 1, col) + visit(row + 1, col) + visit(row, col - 1) + visit(row, col + 1);
    }
    return tiles;
  }

  private int visit(int row, int col) {
    int index = (row + 1) * stride + col + 1;
    if (Math.min(row, col) < margin - 1
        || row > grid.rows() - margin
        || col > grid.cols() - margin
        || seen.get(index)
        || grid.code(row, col) == Grid.WALL) {
      return 0;
    }
    seen.set(index);
    edge.add(index);
    return grid.code(row, col) >= 0 ? 1 : 0;
  }
}
