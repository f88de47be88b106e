package dev.lianliankan.search.internal.tree;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.util.IntList;
import dev.lianliankan.core.internal.util.MoveList;

/**
 * Follows the tiles of a board as they move, and numbers the pairs of each family, so that a move
 * has the same number wherever its two tiles have got to.
 */
final class TilePairs implements ChangeListener {
  /** Beyond so many, pairs share their numbers. */
  static final int MAX_COUNT = 1 << 16;

  private final int cols;
  private final int count;

  /** By cell, in row-major order: its top tile. What it says of an empty cell means nothing. */
  private final int[] tileAt;

  // By tile: its first cell, the earlier tiles of its family, and the first number of their pairs.
  private final IntList homes = new IntList();
  private final IntList ranks = new IntList();
  private final IntList firstNumbers = new IntList();

  TilePairs(Board board) {
    cols = board.cols();
    tileAt = new int[board.rows() * cols];
    Palette palette = Storage.palette(board);
    int[] tilesOfFamily = new int[palette.familyCount()];
    palette.forEachTile(
        Storage.grid(board),
        (row, col, code) -> {
          homes.add(row * cols + col);
          ranks.add(tilesOfFamily[palette.family(code)]++);
        });
    long total = 0;
    for (int tile = 0; tile < homes.size(); tile++) {
      firstNumbers.add((int) (total % MAX_COUNT));
      total += ranks.get(tile);
    }
    count = (int) Math.min(total, MAX_COUNT);
    reset();
  }

  /** Every number is below this. */
  int count() {
    return count;
  }

  /** Puts the tiles back where they started. */
  void reset() {
    for (int tile = homes.size() - 1; tile >= 0; tile--) {
      tileAt[homes.get(tile)] = tile;
    }
  }

  @Override
  public void fell(int from, int to) {
    tileAt[MoveList.row(to) * cols + MoveList.col(to)] = tileOn(from);
  }

  @Override
  public void slid(int from, int to) {
    fell(from, to);
  }

  /** The tiles of a stack are numbered from its top down. */
  @Override
  public void removed(int cell, int code) {
    tileAt[MoveList.row(cell) * cols + MoveList.col(cell)]++;
  }

  /** The number of the two matching tiles that a move takes. */
  int numberOf(long move) {
    int one = tileOn(MoveList.first(move));
    int other = tileOn(MoveList.second(move));
    return (firstNumbers.get(Math.max(one, other)) + ranks.get(Math.min(one, other))) % MAX_COUNT;
  }

  private int tileOn(int cell) {
    return tileAt[MoveList.row(cell) * cols + MoveList.col(cell)];
  }
}
