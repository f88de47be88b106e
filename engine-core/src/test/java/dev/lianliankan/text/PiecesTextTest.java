package dev.lianliankan.text;

import static dev.lianliankan.text.BoardTextTest.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.text.FormatException.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PiecesTextTest {
  private static final String PIECES = "pieces: yes\n";

  static final String CANONICAL =
      """
      board: cellar
      pieces: yes
      sliding: yes
      "1/2"/B* ** @
      ~ B/"a, b" "*"
      solution: 2 3 1 1 1 3, 1 1 1 2
      """;

  @Test
  void readsAndWritesEveryPieceAndASlide() {
    Cell frozen = Cell.stack(List.of(Face.of("1/2"), Face.of("B"))).withIce(1);
    Board board =
        Board.builder(2, 3)
            .cell(0, 0, frozen)
            .cell(0, 1, Cell.crate(2))
            .cell(0, 2, Cell.stone())
            .cell(1, 0, Cell.gap())
            .cell(1, 1, Cell.stack(List.of(Face.of("B"), Face.of("a, b"))))
            .tile(1, 2, Face.of("*"))
            .rules(Rules.classic().withSliding(true))
            .build();
    Move slide = Move.slide(Position.of(1, 2), Position.of(0, 0), Position.of(0, 2));
    BoardEntry entry =
        BoardEntry.of("cellar", board).withSolution(List.of(slide, Move.of(0, 0, 0, 1)));

    assertThat(BoardText.format(entry)).isEqualTo(CANONICAL);
    assertThat(BoardText.parseAll(CANONICAL)).containsExactly(entry);
    assertThat(BoardText.parse(CANONICAL).tileCount()).isEqualTo(5);
    assertThat(BoardText.format(frozen)).isEqualTo("\"1/2\"/B*");
  }

  @Test
  void withoutTheHeaderMarksAreFaces() {
    Board board = row("A*", "1/2", "@", "~");

    assertThat(BoardText.parse("A* 1/2 @ ~")).isEqualTo(board);
    assertThat(BoardText.parse("pieces: no\nA* 1/2 @ ~")).isEqualTo(board);
    assertThat(BoardText.format(board)).isEqualTo("A* 1/2 @ ~\n");
  }

  static Stream<Arguments> readings() {
    return Stream.of(
        arguments("A/\"b \" \"c d\"*\nPieces: Yes", "A/\"b \" \"c d\"*"),
        arguments(PIECES + "AB*\nAB", "AB*\nAB"),
        arguments(PIECES + "1* 0 @ 2/1 * ~", "1* . @ 2/1 * ~"),
        arguments(PIECES + "A* 0 0*", "A* 0 0*"),
        arguments(PIECES + "\"0\"* 1/\"0\"", "\"0\"* 1/\"0\""),
        arguments(PIECES + "green tea*,,A / B", "\"green tea\"* . A/B"),
        arguments(PIECES + "\"A\",\"A/B\",\"*\"", "A A/B *"),
        arguments(PIECES + "cat*,\ncat,@", "cat* .\ncat @"),
        arguments(PIECES + "1*,2.0,0", "1* 2 ."),
        arguments(PIECES + "[[\"A/B\", \"*\"], [null, \"@\"]]", "A/B *\n. @"),
        arguments(PIECES + "wall: *\n* A*", "# A*"));
  }

  @ParameterizedTest
  @MethodSource("readings")
  void readsAs(String text, String rows) {
    assertThat(BoardText.format(BoardText.parse(text))).isEqualTo(PIECES + rows + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "A//B, bad-piece",
    "A/, bad-piece",
    "/A, bad-piece",
    "A*B, bad-piece",
    "A*/B, bad-piece",
    "@*, bad-piece",
    "~/A, bad-piece",
    "'\"A\"x', bad-piece",
    "'A/\"\"', bad-piece",
    "'A/\"B', unclosed-quote",
    ".*, not-a-tile",
    "A/#, not-a-tile",
    "0*, not-a-tile",
    "A**********, ice-too-thick",
    "**********, ice-too-thick",
    "1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1, stack-too-high"
  })
  void refusesAMalformedPiece(String cell, String code) {
    assertThat(problemsOf(PIECES + "1 1\n1 " + cell))
        .extracting(problem -> problem.line() + " " + problem.code())
        .containsExactly("3 " + code);
  }

  @Test
  void readsTheHighestStackUnderTheThickestIce() {
    Cell cell = BoardText.parse(PIECES + "A/".repeat(15) + "A" + "*".repeat(9)).cellAt(0, 0);

    assertThat(cell.faces()).hasSize(Cell.MAX_STACK);
    assertThat(cell.ice()).isEqualTo(Cell.MAX_ICE);
  }

  @Test
  void aHugeBoardNeedsTheHeaderFirstOnlyIfItWouldBeCutAnotherWay() {
    assertThat(BoardText.parse(("A* ".repeat(300) + "\n").repeat(300) + PIECES).hasPieces())
        .isTrue();
    assertThat(problemsOf(("A".repeat(600) + "\n").repeat(600) + PIECES))
        .extracting(Problem::code)
        .containsExactly("late-pieces");
  }

  @Test
  void readsAnySixNumbersAsASlideEvenWithoutSliding() {
    assertThat(BoardText.parseAll("A A\nsolution: 1 1 1 2 9 9").get(0).solution())
        .containsExactly(Move.slide(Position.of(0, 0), Position.of(0, 1), Position.of(8, 8)));
    assertThat(problemsOf("sliding: maybe\nA A\nsolution: 1 1 1 2 9, 1 2 3 4 5 6 7"))
        .extracting(Problem::code)
        .containsExactly("bad-switch", "bad-move", "bad-move");
  }

  private static List<Problem> problemsOf(String text) {
    return assertThrows(FormatException.class, () -> BoardText.parseAll(text)).problems();
  }
}
