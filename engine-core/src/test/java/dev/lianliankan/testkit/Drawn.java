package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.BoardBuilder;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Boards drawn in a test. Each string is a row, or several in a text block. Spaces part the cells;
 * "." is empty, "#" is a wall and anything else is a face. Linear in the cells, and thread-safe.
 */
public final class Drawn {
  private Drawn() {}

  /** Returns the drawn board with the classic rules: {@code board("A B . #", "B A . .")}. */
  public static Board board(String... rows) {
    return Board.fromStrings(
        Arrays.stream(rows)
            .flatMap(String::lines)
            .map(row -> row.strip().split(" +"))
            .toArray(String[][]::new));
  }

  /** Returns the drawn board with these rules. */
  public static Board board(Rules rules, String... rows) {
    return board(rows).withRules(rules);
  }

  /**
   * Returns the drawn board with pieces: "A/B" is a stack, top first, each "*" a layer of ice, "*"
   * alone a crate, "@" a stone and "~" a gap.
   */
  public static Board pieces(Rules rules, String... rows) {
    Board drawn = board(rules, rows);
    BoardBuilder board = drawn.toBuilder();
    drawn
        .tiles()
        .forEach(
            at -> board.cell(at.row(), at.col(), piece(drawn.faceAt(at).orElseThrow().text())));
    return board.build();
  }

  private static Cell piece(String drawing) {
    String faces = drawing.replace("*", "");
    int ice = drawing.length() - faces.length();
    return switch (faces) {
      case "" -> Cell.crate(ice);
      case "@" -> Cell.stone();
      case "~" -> Cell.gap();
      default ->
          Cell.stack(Pattern.compile("/").splitAsStream(faces).map(Face::of).toList()).withIce(ice);
    };
  }

  /** Returns the drawn layout, in which every face is a place. */
  public static Layout layout(String... rows) {
    return Layout.of(board(rows));
  }
}
