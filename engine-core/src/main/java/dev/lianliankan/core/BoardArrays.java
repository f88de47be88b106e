package dev.lianliankan.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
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
        ids[row][col] = idOf(board.cellAt(row, col), emptyId, wallId);
      }
    }
    return ids;
  }

  private static int idOf(Cell cell, int emptyId, int wallId) {
    return switch (cell.kind()) {
      case EMPTY, GAP -> emptyId;
      case WALL, STONE, CRATE -> {
        checkArgument(wallId != emptyId, "The board has walls, so give an id for them too.");
        yield wallId;
      }
      case TILES -> {
        int id = cell.faces().get(0).id();
        checkArgument(id != emptyId && id != wallId, "The id %s belongs to a face.", id);
        yield id;
      }
    };
  }

  static Board withIce(Board board, int[][] layers) {
    checkSize(board, layers.length, widthOf(layers.length, row -> layers[row].length));
    BoardBuilder iced = board.toBuilder();
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        iced.cell(row, col, board.cellAt(row, col).withIce(layers[row][col]));
      }
    }
    return iced.build();
  }

  static Board withLayer(Board board, Board above) {
    checkSize(board, above.rows(), above.cols());
    BoardBuilder stacked = board.toBuilder();
    for (Position at : above.tiles()) {
      Cell upper = above.cellAt(at);
      Cell lower = board.cellAt(at);
      checkArgument(
          lower.kind() == Cell.Kind.TILES || lower.kind() == Cell.Kind.EMPTY,
          "A tile cannot lie on the %s at %s.",
          Ascii.toLowerCase(lower.kind().name()),
          at);
      Cell stack = Cell.stack(ImmutableList.copyOf(Iterables.concat(upper.faces(), lower.faces())));
      stacked.cell(at.row(), at.col(), stack.withIce(Math.max(upper.ice(), lower.ice())));
    }
    return stacked.build();
  }

  private static void checkSize(Board board, int rows, int cols) {
    checkArgument(
        rows == board.rows() && cols == board.cols(),
        "The board is %s x %s, but the layer is %s x %s.",
        board.rows(),
        board.cols(),
        rows,
        cols);
  }

  static String[][] toStrings(Board board) {
    return toStrings(
        board, cell -> cell.faces().isEmpty() ? cell.toString() : cell.faces().get(0).text());
  }

  private static String[][] toStrings(Board board, Function<Cell, String> spelling) {
    String[][] cells = new String[board.rows()][board.cols()];
    for (int row = 0; row < board.rows(); row++) {
      for (int col = 0; col < board.cols(); col++) {
        cells[row][col] = spelling.apply(board.cellAt(row, col));
      }
    }
    return cells;
  }

  static String draw(Board board) {
    String[][] cells = toStrings(board, Cell::toString);
    int[] widths = new int[cells[0].length];
    for (String[] row : cells) {
      for (int col = 0; col < row.length - 1; col++) {
        widths[col] = Math.max(widths[col], row[col].length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (String[] row : cells) {
      for (int col = 0; col < row.length; col++) {
        text.append(col > 0 ? " " : text.length() > 0 ? "\n" : "");
        text.append(Strings.padEnd(row[col], widths[col], ' '));
      }
    }
    return text.toString();
  }

  private static BoardBuilder builderFor(int rows, IntUnaryOperator widthOfRow) {
    return Board.builder(rows, widthOf(rows, widthOfRow));
  }

  private static int widthOf(int rows, IntUnaryOperator widthOfRow) {
    int cols = rows == 0 ? 0 : widthOfRow.applyAsInt(0);
    for (int row = 1; row < rows; row++) {
      int width = widthOfRow.applyAsInt(row);
      checkArgument(width == cols, "Row %s has %s cells, but row 0 has %s.", row, width, cols);
    }
    return cols;
  }
}
