package dev.lianliankan.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import dev.lianliankan.search.Safety;
import dev.lianliankan.testkit.Drawn;
import dev.lianliankan.testkit.Reference;
import dev.lianliankan.testkit.Route;
import dev.lianliankan.text.BoardText;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

class RulesPageTest {
  @Test
  void everyLawIsAPropertyAndEveryPropertyALaw() {
    assertThat(RulesPage.find("^\\d+\\. `(\\w+)`", RulesPage.TEXT))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            methodsWith(
                Property.class,
                ReflectionSupport.findAllClassesInPackage(
                    getClass().getPackageName(), type -> true, name -> true)));
  }

  @Test
  void lawsAreNumberedFromOne() {
    List<String> numbers = RulesPage.find("^(\\d+)\\. ", RulesPage.TEXT);
    assertThat(numbers)
        .map(Integer::valueOf)
        .isEqualTo(IntStream.rangeClosed(1, numbers.size()).boxed().toList());
  }

  @Test
  void everyClaimThatIsNotALawIsRefutedByATest() {
    assertThat(RulesPage.find("^### Not `(\\w+)`", RulesPage.TEXT))
        .containsExactlyInAnyOrderElementsOf(
            methodsWith(Test.class, List.of(ExhaustiveNonLawsTest.class)));
  }

  private static List<String> methodsWith(
      Class<? extends Annotation> mark, List<Class<?>> classes) {
    return classes.stream()
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(method -> method.isAnnotationPresent(mark))
        .map(Method::getName)
        .toList();
  }

  static List<String> drawnBoards() {
    return RulesPage.boards(RulesPage.TEXT);
  }

  @ParameterizedTest
  @MethodSource("drawnBoards")
  void whatThePageSaysOfABoardIsTrue(String drawing) {
    Board board = BoardText.parse(drawing);
    List<String> claims = RulesPage.find("^// (.*)$", drawing);
    assertThat(claims).isNotEmpty();
    for (String claim : claims) {
      List<String> parts = Splitter.on(": ").splitToList(claim);
      check(board, parts.get(0), parts.get(1));
    }
  }

  private static void check(Board board, String subject, String value) {
    switch (subject) {
      case "moves" ->
          assertThat(moves(value)).isEqualTo(Reference.moves(board)).isEqualTo(Moves.all(board));
      case "safe" -> {
        assertThat(moves(value)).isEqualTo(Reference.safeMoves(board));
        Games.SOLVER
            .grade(board)
            .forEach(
                (move, safety) ->
                    assertThat(safety == Safety.SAFE).isEqualTo(moves(value).contains(move)));
      }
      case "verdict" ->
          assertThat(List.of(Reference.isSolvable(board), Games.isSolvable(board)))
              .map(solvable -> solvable ? "solvable" : "unsolvable")
              .containsOnly(value);
      case "win rate" ->
          assertThat(Reference.winRate(board) * numbers(value)[1])
              .isCloseTo(numbers(value)[0], within(1e-9));
      default -> check(board, subject, moves(subject).get(0), value);
    }
  }

  private static void check(Board board, String subject, Move move, String value) {
    if (subject.startsWith("after ")) {
      assertThat(Drawn.pieces(board.rules(), value.split("\\|", -1)))
          .isEqualTo(Reference.play(board, move))
          .isEqualTo(Moves.play(board, move).board());
    } else {
      assertThat(subject).startsWith("path ");
      assertThat(List.of(Reference.route(board, move), Moves.path(board, move).map(Route::of)))
          .containsOnly(Optional.of(Route.of(numbers(value)[0], numbers(value)[1])));
    }
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void eachGravityLeavesWhatThePageDraws(Gravity gravity) {
    int start = RulesPage.TEXT.indexOf("```falls");
    Board before =
        BoardText.parse(Iterables.getLast(RulesPage.boards(RulesPage.TEXT.substring(0, start))));
    Board board = before.withRules(before.rules().withGravity(gravity));
    Move move = Iterables.getOnlyElement(Moves.all(board));

    // The panels stand side by side, each under its keyword.
    int keyword = RulesPage.TEXT.indexOf(gravity.keyword(), start);
    int indent = keyword - RulesPage.TEXT.lastIndexOf('\n', keyword) - 1;
    String[] panel =
        RulesPage.TEXT
            .substring(keyword)
            .lines()
            .skip(1)
            .limit(board.rows())
            .map(line -> line.substring(indent, indent + 2 * board.cols() - 1))
            .toArray(String[]::new);
    assertThat(Drawn.board(board.rules(), panel))
        .isEqualTo(Reference.play(board, move))
        .isEqualTo(Moves.play(board, move).board());
  }

  private static List<Move> moves(String text) {
    return Splitter.on(',')
        .splitToStream(text)
        .map(RulesPageTest::numbers)
        .filter(at -> at.length > 0)
        .map(RulesPageTest::move)
        .toList();
  }

  private static Move move(int[] numbers) {
    IntFunction<Position> cell = at -> Position.of(numbers[at] - 1, numbers[at + 1] - 1);
    return numbers.length == 4
        ? Move.of(cell.apply(0), cell.apply(2))
        : Move.slide(cell.apply(0), cell.apply(2), cell.apply(4));
  }

  private static int[] numbers(String text) {
    return RulesPage.find("(\\d+)", text).stream().mapToInt(Integer::parseInt).toArray();
  }
}
