package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.lifecycle.Lifespan;
import net.jqwik.api.lifecycle.Store;
import net.jqwik.api.statistics.Statistics;

/**
 * Fails a jqwik property that passed without ever meeting a case that it is meant to cover. Call
 * these methods in every try, on the property's own thread. They use jqwik's statistics, whose
 * report {@code @StatisticsReport(onFailureOnly = true)} on the class silences.
 */
public final class Coverage {
  private Coverage() {}

  /** Demands that {@code met} is true in at least one try. The failure names {@code what}. */
  public static void require(String what, boolean met) {
    Map<String, Boolean> cases =
        Store.<Map<String, Boolean>>getOrCreate(Coverage.class, Lifespan.PROPERTY, TreeMap::new)
            .get();
    if (cases.isEmpty()) {
      Statistics.label("coverage").collect("required").coverage(unused -> check(cases));
    }
    cases.merge(what, met, Boolean::logicalOr);
  }

  /** Demands a board with a wall. Linear in the cells. */
  public static void requireWalls(Board board) {
    require("a wall", Cells.all(board).stream().anyMatch(board::isWall));
  }

  /** Demands a board with each of ice on a tile, a stack, a crate, a stone and a gap. Linear. */
  public static void requirePieces(Board board) {
    List<Cell> cells = Cells.all(board).stream().map(board::cellAt).toList();
    require(
        "a frozen tile",
        cells.stream().anyMatch(cell -> !cell.faces().isEmpty() && cell.ice() > 0));
    require("a stack", cells.stream().anyMatch(cell -> cell.faces().size() > 1));
    require("a crate", cells.stream().anyMatch(cell -> cell.kind() == Cell.Kind.CRATE));
    require("a stone", cells.contains(Cell.stone()));
    require("a gap", cells.contains(Cell.gap()));
  }

  /** Demands a board wider than 64 cells, and one taller: a line no longer fits in a long. */
  public static void requireWide(Board board) {
    require("a board wider than 64", board.cols() > 64);
    require("a board taller than 64", board.rows() > 64);
  }

  /** Demands a solvable board and an unsolvable one. */
  public static void requireBothVerdicts(boolean solvable) {
    require("a solvable board", solvable);
    require("an unsolvable board", !solvable);
  }

  private static void check(Map<String, Boolean> cases) {
    List<String> missed = cases.keySet().stream().filter(what -> !cases.get(what)).toList();
    if (!missed.isEmpty()) {
      throw new AssertionError("The property never met: " + String.join("; ", missed));
    }
  }
}
