package dev.lianliankan.testkit;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tries every move of every position of one game. It prunes nothing but repeats. */
final class SlowSearch {
  private final Set<List<Optional<Face>>> lost = new HashSet<>();
  private final Map<List<Optional<Face>>, Double> winRates = new HashMap<>();

  boolean isSolvable(Board board) {
    if (Cells.tiles(board).isEmpty()) {
      return true;
    }
    List<Optional<Face>> faces = facesOf(board);
    if (lost.contains(faces)) {
      return false;
    }
    for (Move move : Reference.moves(board)) {
      if (isSolvable(Reference.play(board, move))) {
        return true;
      }
    }
    lost.add(faces);
    return false;
  }

  double winRate(Board board) {
    if (Cells.tiles(board).isEmpty()) {
      return 1;
    }
    List<Optional<Face>> faces = facesOf(board);
    Double rate = winRates.get(faces);
    if (rate == null) {
      rate =
          Reference.moves(board).stream()
              .mapToDouble(move -> winRate(Reference.play(board, move)))
              .average()
              .orElse(0);
      winRates.put(faces, rate);
    }
    return rate;
  }

  /** Size, walls and rules never change in a game, so the faces name a position. */
  private static List<Optional<Face>> facesOf(Board board) {
    return Cells.all(board).stream().map(board::faceAt).toList();
  }
}
