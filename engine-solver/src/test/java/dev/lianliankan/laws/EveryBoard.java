package dev.lianliankan.laws;

import com.google.common.base.Splitter;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Rules;
import dev.lianliankan.testkit.Drawn;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every board of so many cells in which each face is on an even number of tiles. */
final class EveryBoard {
  private EveryBoard() {}

  /** Faces are named in order of first sight, since renaming changes nothing. */
  static Stream<Board> of(int cells, Rules rules) {
    return fillings("", 'A', cells)
        .filter(EveryBoard::isEven)
        .flatMap(
            filling ->
                IntStream.rangeClosed(1, cells)
                    .filter(cols -> cells % cols == 0)
                    .mapToObj(cols -> Drawn.board(rules, rows(filling, cols))));
  }

  private static Stream<String> fillings(String start, char newFace, int cells) {
    if (start.length() == cells) {
      return Stream.of(start);
    }
    return IntStream.concat(
            ".#".chars(), IntStream.rangeClosed('A', Math.min(newFace, 'A' + cells / 2 - 1)))
        .boxed()
        .flatMap(
            cell ->
                fillings(
                    start + Character.toString(cell),
                    cell == newFace ? (char) (newFace + 1) : newFace,
                    cells));
  }

  private static boolean isEven(String filling) {
    return filling
            .chars()
            .filter(Character::isLetter)
            .map(face -> 1 << (face - 'A'))
            .reduce(0, (odd, face) -> odd ^ face)
        == 0;
  }

  private static String[] rows(String filling, int cols) {
    return Splitter.fixedLength(cols)
        .splitToStream(filling)
        .map(row -> row.replace("", " "))
        .toArray(String[]::new);
  }
}
