package dev.lianliankan.bench.jmh;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Draws pairs of tiles. None comes twice until the board's supply is nearly used up. */
final class Pairs {
  private Pairs() {}

  /** Returns pairs of matching tiles, linked or not. */
  static List<Move> matching(Board board, int count, SplittableRandom random) {
    List<Position> tiles = board.tiles();
    Map<Face, List<Position>> byFace =
        tiles.stream().collect(Collectors.groupingBy(tile -> board.faceAt(tile).orElseThrow()));
    return draw(
        count,
        () -> {
          Position one = tiles.get(random.nextInt(tiles.size()));
          List<Position> alike =
              Objects.requireNonNull(byFace.get(board.faceAt(one).orElseThrow()));
          Position other = alike.get(random.nextInt(alike.size() - 1));
          return Move.of(one, other.equals(one) ? alike.get(alike.size() - 1) : other);
        });
  }

  /** Returns legal moves. */
  static List<Move> legal(Board board, int count, SplittableRandom random) {
    List<Move> moves = Moves.all(board);
    return draw(count, () -> moves.get(random.nextInt(moves.size())));
  }

  private static List<Move> draw(int count, Supplier<Move> source) {
    List<Move> drawn = new ArrayList<>();
    Set<Move> seen = new HashSet<>();
    int repeats = 0;
    while (drawn.size() < count) {
      Move move = source.get();
      if (seen.add(move)) {
        drawn.add(move);
        repeats = 0;
      } else if (++repeats == 16) {
        seen.clear();
      }
    }
    return drawn;
  }
}
