package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Boards to and from the arrays that games keep. Equal empty and wall ids mean "no walls". */
final class BoardArrays {
  private static final String EMPTY = ".";
  private static final String WALL = "#";

  private BoardArrays() {}

  static Board fromIds(int[][] ids, int emptyId, int wallId) {
    BoardBuilder builder = builderFor(ids.length, row -> ids[row].length);
    Map<Integer, Face> faces = new HashMap<>();
    for (int row = 0; row < ids.length; row++) {
      for (int col = 0; col < ids[row].length; col++) {
        int id = ids[row][col];
        if (id != emptyId && id != wallId) {
          builder.tile(row, col, faces.computeIfAbsent(id, Face::of));
        } else if (id != emptyId) {
          builder.wall(row, col);
        }
      }
    }
    return builder.build();
  }

  static Board fromStrings(@Nullable String[][] cells) {
    BoardBuilder builder = builderFor(cells.length, row -> cells[row].length);
    for (int row = 0; row < cells.length; row++) {
      for (int col = 0; col < cells[row].length; col++) {
        String text = Strings.nullToEmpty(cells[row][col]);
        if (text.equals(WALL)) {
          builder.wall(row, col);
        } else if (!text.isEmpty() && !text.equals(EMPTY)) {
          builder.tile(row, col, Face.of(text));
        }
      }
    }
    return builder.build();
  }

  static int[][] toIds(Board board, int emptyId, int wallId) {
    int[][] ids = new int[board.rows()][board.cols()];
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        if (board.isWall(row, col)) {
          checkArgument(wallId != emptyId, "The board has walls, so give an id for them too.");
          ids[row][col] = wallId;
        } else if (board.hasTile(row, col)) {
          int id = board.faceAt(row, col).get().id();
          checkArgument(id != emptyId && id != wallId, "The id %s belongs to a face.", id);
          ids[row][col] = id;
        } else {
          ids[row][col] = emptyId;
        }
      }
    }
    return ids;
  }

  static String[][] toStrings(Board board) {
    String[][] cells = new String[board.rows()][board.cols()];
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        cells[row][col] =
            board.faceAt(row, col).map(Face::text).orElse(board.isWall(row, col) ? WALL : EMPTY);
      }
    }
    return cells;
  }

  static String draw(String[][] cells) {
    int[] widths = new int[cells[0].length];
    for (String[] row : cells) {
      for (int col = 0; col < row.length - 1; col++) {
        widths[col] = Math.max(widths[col], row[col].length());
      }
    }
    StringJoiner lines = new StringJoiner("\n");
    for (String[] row : cells) {
      StringJoiner line = new StringJoiner(" ");
      for (int col = 0; col < row.length; col++) {
        line.add(Strings.padEnd(row[col], widths[col], ' '));
      }
      lines.merge(line);
    }
    return lines.toString();
  }

  private static BoardBuilder builderFor(int rows, IntUnaryOperator widthOfRow) {
    int cols = rows == 0 ? 0 : widthOfRow.applyAsInt(0);
    for (int row = 1; row < rows; row++) {
      int width = widthOfRow.applyAsInt(row);
      checkArgument(width == cols, "Row %s has %s cells, but row 0 has %s.", row, width, cols);
    }
    return Board.builder(rows, cols);
  }
}
