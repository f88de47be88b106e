package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Move;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Tries every move of every position of one game. It prunes nothing but repeats. */
final class SlowSearch {
  private final Set<List<Cell>> lost = new HashSet<>();
  private final Map<List<Cell>, Outlook> outlooks = new HashMap<>();

  /** What a random game from a position has ahead of it, on average. */
  record Outlook(double wins, double moves, double looks) {}

  boolean isSolvable(Board board) {
    if (Cells.tiles(board).isEmpty()) {
      return true;
    }
    List<Cell> cells = cellsOf(board);
    if (lost.contains(cells)) {
      return false;
    }
    for (Move move : Reference.moves(board)) {
      if (isSolvable(Reference.play(board, move))) {
        return true;
      }
    }
    lost.add(cells);
    return false;
  }

  Outlook outlook(Board board) {
    List<Cell> cells = cellsOf(board);
    if (!outlooks.containsKey(cells)) {
      List<Move> moves = Reference.moves(board);
      double wins = Cells.tiles(board).isEmpty() ? 1 : 0;
      double played = moves.isEmpty() ? 0 : 1;
      double looks = moves.isEmpty() ? 0 : looksToFindOneOf(moves, board);
      List<Outlook> next =
          moves.stream().map(move -> outlook(Reference.play(board, move))).toList();
      outlooks.put(
          cells,
          new Outlook(
              wins + mean(next, Outlook::wins),
              played + mean(next, Outlook::moves),
              looks + mean(next, Outlook::looks)));
    }
    return outlooks.get(cells);
  }

  private static double mean(List<Outlook> outlooks, ToDoubleFunction<Outlook> figure) {
    return outlooks.stream().mapToDouble(figure).average().orElse(0);
  }

  private static double looksToFindOneOf(List<Move> moves, Board board) {
    long choosable =
        Cells.tiles(board).stream().filter(tile -> Reference.canBeChosen(board, tile)).count();
    long useful =
        moves.stream().flatMap(move -> Stream.of(move.first(), move.second())).distinct().count();
    return (choosable + 1.0) / (useful + 1.0);
  }

  /** Size and rules never change in a game, so the cells name a position. */
  private static List<Cell> cellsOf(Board board) {
    return Cells.all(board).stream().map(board::cellAt).toList();
  }
}
