package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import dev.lianliankan.core.Rules;
import java.util.Arrays;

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

  /** Returns the drawn layout, in which every face is a place. */
  public static Layout layout(String... rows) {
    return Layout.of(board(rows));
  }
}
