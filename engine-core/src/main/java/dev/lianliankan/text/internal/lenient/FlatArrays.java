package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.TextProblem;
import dev.lianliankan.text.internal.canonical.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Boards that are one list of cells: finds that list in an object, and cuts it into rows. */
final class FlatArrays {
  /** The key of a layer's cells in Tiled's maps. */
  private static final String TILED_KEY = "data";

  private final int width;
  private @Nullable Row best;
  private int bestRank;
  private boolean tied;

  /** The width is that of the options, or 0. */
  FlatArrays(int width) {
    this.width = width;
  }

  /** Takes a list that is the value of a key. */
  void offer(String key, Row list) {
    int length = list.cells.length;
    boolean fits = width > 0 && length % width == 0;
    int rank = key.equals(TILED_KEY) ? 3 : !fits ? 0 : length > width ? 2 : 1;
    if (best == null
        || rank > bestRank
        || (rank == 0 && bestRank == 0 && length > best.cells.length)) {
      best = list;
      bestRank = rank;
      tied = false;
    } else {
      tied |= rank == bestRank && rank > 0;
    }
  }

  /** The list that is the board, or null if none was offered. A doubt is a format exception. */
  @Nullable Row choose() {
    if (best != null && width == 0) {
      throw TextProblem.FLAT_ARRAY_IN_OBJECT.refusalAt(best.line);
    }
    if (best != null && tied) {
      throw TextProblem.SEVERAL_GRIDS.refusalAt(best.line);
    }
    return best;
  }

  /** The rows of a list. A width that does not fit is a format exception. */
  static List<Row> cut(Row list, int width) {
    int length = list.cells.length;
    if (length % width != 0) {
      throw TextProblem.WRONG_WIDTH.refusalAt(list.line, length, width);
    }
    if (length / width > Board.MAX_SIDE) {
      throw Limits.tooManyRows(list.line);
    }
    List<Row> rows = new ArrayList<>();
    for (int at = 0; at < length; at += width) {
      rows.add(new Row(list.line, Arrays.copyOfRange(list.cells, at, at + width)));
    }
    return rows;
  }
}
