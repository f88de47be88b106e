package dev.lianliankan.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lianliankan.text.FormatException.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BoardRefusalsTest {
  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments("// nothing\n", 0, "no board"),
        arguments("turns: 1\nboard: a\nA A", 1, "no rows"),
        arguments("A B\nB A\nA\nB A", 3, "1 cell, but the row on line 1 has 2"),
        arguments("A,B\nB,A\nABC", 3, "1 cell"),
        arguments("ox ox\nox ox ox\nox ox ox", 1, "2 cells"),
        arguments("ABA\nABAB\nBABA", 1, "3 cells"),
        arguments("AB.\nA B .\nB A .", 1, "1 cell"),
        arguments("A B\nAB\nBA", 1, "separators"),
        arguments("9 9\n1 2 3\n3 2 1", 1, "2 cells"),
        arguments("board: a\nStage two\nA B C\nC B A", 2, "2 cells"),
        arguments("1 1\n-1 0", 2, "empty: -1"),
        arguments("A A\nColour: red", 2, "\"Colour\""),
        arguments("border: ajar\nA A", 1, "ajar"),
        arguments("turns: two\nA A", 1, "turns"),
        arguments("turns: 1\nA A\nturns: 1", 3, "on line 1"),
        arguments("empty: x\nwall: x\nA A", 2, "same mark"),
        arguments("empty:\nA A", 1, "mark"),
        arguments("pair: a b\nA A", 1, "one ="),
        arguments("pair: a = = b\nA A", 1, "one ="),
        arguments("A A\nsolution: 1 1 1-2", 2, "Move 1"),
        arguments("A A\nsolution: 1 1 - 1 2", 2, "Move 1"),
        arguments("group:\nA A", 1, "no faces"),
        arguments("group: a b\npair: c = a\nA A", 2, "\"a\" is in a group"),
        arguments("A A\nsolution: 1 1 1 2, 1 1 1", 2, "Move 2"),
        arguments("A A\nsolution: 1 1 1 99999999999", 2, "Move 1"),
        arguments("A A\n\"A A\nB B", 2, "never closed"),
        arguments("A A\n\"A\"x A", 2, "closing quote"),
        arguments("A \u001b[31m", 1, "control character"),
        arguments("A \ud800", 1, "cannot be a face"),
        arguments("A A\nA\0", 2, "encoding"),
        arguments("[[1,1],\n[2,2]", 1, "never closed"),
        arguments("[[1,1],[2,2}]", 1, "closes nothing"),
        arguments("[[1,1],\n[2],\n[3,3]]", 2, "1 cell"),
        arguments("[[1,1],2]", 1, "mixes"),
        arguments("[['ab','ba'],[1,2]:]", 1, "no grid"),
        arguments("{a}b: \"x\"};", 1, "closes nothing"),
        arguments("[[1,1],\n2,\n[1,1]\n]", 2, "mixes"),
        arguments("[[1,1],\n2,2]]", 2, "closes nothing"),
        arguments("[1 0; 0 1]", 1, "semicolon"),
        arguments("{\"a\": [[1,1]], \"b\": [[2,2]]}", 1, "Both \"a\" and \"b\""),
        arguments("[[[1,1]], [[2,2]]]", 1, "more than one grid"),
        arguments("{\"a\": [1,1]}", 1, "no grid"),
        arguments("[[1,1]]\nA B", 2, "not part of the array"),
        arguments("[".repeat(99), 1, "nested"),
        arguments("A a" + "\u0301\u0316".repeat(51), 1, "100 accents"),
        arguments("A ".repeat(2049), 1, "2048 columns"),
        arguments("A\n".repeat(2049), 2049, "2048 rows"),
        arguments("[[" + "1,".repeat(2049) + "]]", 1, "2048 columns"),
        arguments("[" + "[1],".repeat(2049) + "]", 1, "2048 rows"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource("refusals")
  void namesLineAndCause(String text, int line, String words) {
    assertThat(problemsOf(text)).extracting(Problem::line).containsExactly(line);
    assertThat(problemsOf(text).get(0).toString()).contains(words);
  }

  @Test
  void reportsTheProblemsOfEveryBoardInOrder() {
    assertThat(problemsOf("A A\nA A\nA\nturns: x\nboard: b\nA A\nboard: c\n1 -1"))
        .extracting(Problem::line)
        .containsExactly(3, 4, 8);
  }

  @Test
  void aProblemHasACodeAndArguments() {
    Problem problem = problemsOf("A B\nA B C\nB A").get(0);

    assertThat(problem.code()).isEqualTo("uneven-row");
    assertThat(problem.arguments()).containsExactly("3", "1", "2");
    assertThat(problem).isEqualTo(Problem.of(2, problem.cause(), problem.cure()));
    assertThat(problemsOf("border: {1}\nA A").get(0).cause())
        .isEqualTo("There is no border \"{1}\".");
  }

  @Test
  void stopsAtTwentyProblems() {
    assertThat(problemsOf("what: ever\n".repeat(99))).hasSize(20).doesNotHaveDuplicates();
  }

  private static List<Problem> problemsOf(String text) {
    return assertThrows(FormatException.class, () -> BoardText.parseAll(text)).problems();
  }
}
