package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.search.internal.TileCounts;
import java.util.Arrays;

/** A board's tiles, numbered so that those of one kind are consecutive and in row-major order. */
final class Tiles {
  final int count;
  final int[] cell;

  /** The kind that each tile matches. */
  final int[] mate;

  /** Whether a matching tile is next to this one, so that it needs no free cell to leave. */
  final boolean[] besideMate;

  /** The first tile of each kind, and after them the count. */
  final int[] firstOfKind;

  private final Grid grid;
  private final TileCounts counts;

  Tiles(Board board, TileCounts counts) {
    grid = Storage.grid(board);
    this.counts = counts;
    count = grid.tileCount();
    cell = new int[count];
    mate = new int[count];
    besideMate = new boolean[count];
    int kinds = 2 * counts.familyCount();
    firstOfKind = new int[kinds + 1];
    for (int kind = 0; kind < kinds; kind++) {
      firstOfKind[kind + 1] = firstOfKind[kind] + counts.tilesOfKind(kind);
    }
    int[] next = firstOfKind.clone();
    int[] lastInColumn = new int[grid.cols() + 1];
    grid.forEachTile(
        (row, col, code) -> {
          int kind = counts.kind(code);
          int tile = next[kind]++;
          cell[tile] = MoveList.cell(row, col);
          mate[tile] = counts.mate(code);
          meet(tile, kind, lastInColumn[col + 1], MoveList.cell(row - 1, col));
          meet(tile, kind, lastInColumn[col], cell[tile] - 1);
          lastInColumn[col + 1] = tile;
        });
  }

  private void meet(int tile, int kind, int earlier, int neighbourCell) {
    if (mate[earlier] == kind && cell[earlier] == neighbourCell) {
      besideMate[tile] = true;
      besideMate[earlier] = true;
    }
  }

  int kinds() {
    return firstOfKind.length - 1;
  }

  /** The number of matching pairs. */
  long pairCount() {
    long pairs = 0;
    for (int tile = 0; tile < count; tile++) {
      pairs += Math.max(0, firstOfKind[mate[tile] + 1] - Math.max(tile + 1, firstMate(tile)));
    }
    return pairs;
  }

  int family(int tile) {
    return mate[tile] >> 1;
  }

  int firstMate(int tile) {
    return firstOfKind[mate[tile]];
  }

  int mateCount(int tile) {
    return firstOfKind[mate[tile] + 1] - firstMate(tile);
  }

  /** Whether the second tile is of the kind that the first matches; a tile may be so for itself. */
  boolean isMate(int tile, int other) {
    return other >= firstMate(tile) && other < firstOfKind[mate[tile] + 1];
  }

  /** The tile at a position, or -1. */
  int at(Position position) {
    int code = grid.codeOrEmpty(position.row(), position.col());
    if (code < 0) {
      return -1;
    }
    int kind = counts.kind(code);
    int key = MoveList.cell(position.row(), position.col());
    return Arrays.binarySearch(cell, firstOfKind[kind], firstOfKind[kind + 1], key);
  }
}
