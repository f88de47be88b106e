package dev.lianliankan.search.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.grid.Storage;

/** How many tiles a board has of each code and each kind. */
public final class TileCounts {
  private final Palette palette;
  private final int[] byCode;
  private final int[] byKind;

  public TileCounts(Board board) {
    palette = Storage.palette(board);
    int[] counts = new int[palette.size()];
    Storage.grid(board).forEachTile((row, col, code) -> counts[code]++);
    byCode = counts;
    byKind = new int[2 * palette.familyCount()];
    for (int code = 0; code < counts.length; code++) {
      byKind[palette.kind(code)] += counts[code];
    }
  }

  public int tilesOfCode(int code) {
    return byCode[code];
  }

  public int tilesOfKind(int kind) {
    return byKind[kind];
  }

  /** A family whose tiles cannot all be paired, or -1. */
  public int unevenFamily() {
    for (int code = 0; code < byCode.length; code++) {
      int kind = palette.kind(code);
      int mate = palette.mate(code);
      if (kind == mate ? byKind[kind] % 2 != 0 : byKind[kind] != byKind[mate]) {
        return palette.family(code);
      }
    }
    return -1;
  }
}
