package dev.lianliankan.search.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.path.internal.LongList;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.Terrain;
import org.jspecify.annotations.Nullable;

/** The table for any size and any turn limit. */
final class GridTable extends Table {
  private Terrain terrain;

  GridTable(Board board) {
    terrain = Terrain.fork(board);
  }

  @Override
  public Table copy() {
    return new GridTable(terrain.toBoard());
  }

  @Override
  public void load(Table source) {
    terrain = Terrain.fork(((GridTable) source).terrain.toBoard());
  }

  @Override
  public int tileCount() {
    return terrain.grid().tileCount();
  }

  @Override
  public void listMoves(LongList moves) {
    moves.truncate(0);
    for (long move : MoveFinder.all(terrain)) {
      moves.add(move);
    }
  }

  @Override
  public void play(long move, Grid.@Nullable FallListener listener) {
    terrain.remove(move, listener);
  }

  @Override
  public int family(int cell) {
    return terrain.palette().family(terrain.code(cell));
  }

  @Override
  public void writeKey(LongList key) {
    key.truncate(0);
    terrain
        .grid()
        .forEachTile(
            (row, col, code) ->
                key.add((long) MoveList.cell(row, col) << 32 | terrain.palette().kind(code)));
  }

  @Override
  public int footprint() {
    // Bit lines and scratch space, and the blocks of codes that falling tiles have copied.
    return 512 + costOfMoves() / 2 + 4 * (int) Math.min(costOfMoves(), 1024L * tileCount());
  }

  @Override
  public int costOfMoves() {
    return (terrain.grid().rows() + 2) * (terrain.grid().cols() + 2);
  }
}
