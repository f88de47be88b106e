package dev.lianliankan.laws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.path.Moves;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.text.BoardText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the engine and the reference to pinned counts of the move tree, as chess's perft does. */
class MoveTreeTest {
  static List<Arguments> pinned() throws IOException {
    String file =
        Resources.toString(Resources.getResource(MoveTreeTest.class, "move-trees.txt"), UTF_8);
    List<Arguments> cases = new ArrayList<>();
    for (String block : Splitter.on("\n\n").split(file)) {
      String board = block.replaceAll("(?m)^.* => .*$", "");
      for (String line : RulesPage.find("^(.* => .*)$", block)) {
        List<String> sides = Splitter.on(" => ").splitToList(line);
        cases.add(
            Arguments.of(
                BoardText.parse(board + "\n" + sides.get(0).replace("; ", "\n")),
                Splitter.on(' ').splitToStream(sides.get(1)).mapToLong(Long::parseLong).toArray()));
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("pinned")
  void theEngineCountsThem(Board board, long[] counts) {
    Game engine = new Game(Moves::all, (now, move) -> Moves.play(now, move).board());
    assertThat(engine.count(board, 0, new long[counts.length])).isEqualTo(counts);
  }

  @ParameterizedTest
  @MethodSource("pinned")
  void theReferenceCountsThem(Board board, long[] counts) {
    Game reference = new Game(Reference::moves, Reference::play);
    assertThat(reference.count(board, 0, new long[counts.length])).isEqualTo(counts);
  }

  private record Game(Function<Board, List<Move>> moves, BiFunction<Board, Move, Board> play) {
    long[] count(Board board, int depth, long[] counts) {
      for (Move move : moves.apply(board)) {
        counts[depth]++;
        if (depth + 1 < counts.length) {
          count(play.apply(board, move), depth + 1, counts);
        }
      }
      return counts;
    }
  }
}
