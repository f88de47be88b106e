package dev.lianliankan.text;

import static dev.lianliankan.text.BoardTextTest.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Layout;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BoardFormsTest {
  private static final Board BOARD = Board.fromIds(new int[][] {{0, 5, 7}, {7, 5, 0}}, 0);

  static Stream<String> forms() {
    return Stream.of(
        ".57\n75.",
        "057\r\n750\r\n",
        "- 5 7\r7 5 _\r",
        "\ufeff\n  .  5 7  \n\n// note\n  7 5 .\n \t\n",
        "\t. 5 7\n\t7 5 .",
        "\t.57\n\t75.",
        ". 5 7\t\n7 5 .\t",
        ",5,7\n7,5,",
        "sep=;\n;5;7\n7;5;",
        "\t5\t7\n7\t5\t",
        "0,\t5,\t7\n7,\t5,\t0",
        "0，5，7\n7，5，0",
        "０，５，７\n７，５，０",
        "0.0,5.0,7.00\n7,5.0,0",
        "```text\n. 5 7\n7 5 .\n```",
        ".\u30005\u00a07\n7 5 .",
        "\".\",\"5\",\"7\"\n\"7\",\"5\",\"\"",
        "Turns: 2,,\nBORDER : Open\n\"gravity: none\",,\n,5,7\n7,5,",
        "2 3\n0 5 7\n7 5 0",
        "3 x 2\n057\n750",
        "2 3\n0,5,7\n7,5,0",
        "Stage two\n. 5 7\n7 5 .",
        "第二关\n. 5 7\n7 5 .",
        "Stage 7\n057\n750",
        "Stage 7,,\n0,5,7\n7,5,0",
        "empty: -1\n-1 5 7\n7 5 -1",
        "x 5 7\n7 5 o\nempty: x o",
        "[[0,5,7],[7,5,0]]",
        "[[null, \"5\", \"7\"],\n ['7', '\\u0035', '.']]",
        "{\"name\": \"a [b]\", \"size\": [2, 3],\n\"tiles\": [[0,5,7],\n[7,5,0]], \"x\": {}}",
        "const level = {\n  id: 4,\n  board: [[0,5,7],[7,5,0]],\n};",
        "static int g[2][3] =\n{\n  {0,5,7}, // top\n  {7,5,0} /* end */\n};",
        "int[][] g = new int[][] {new int[] {0,5,7}, new int[] {7,5,0,},};",
        "# my level\ng = np.array([\n [0,5,7],  # top\n [7,5,0]], dtype=int)",
        "g = ((0,5,7), (7,5,0))",
        "var g = ((0,5,7), (7,5,0));",
        "val g = arrayOf(intArrayOf(0,5,7), intArrayOf(7,5,0))",
        "[[0. 5. 7.]\n [7. 5. 0.]]",
        "{0,5,7},\n{7,5,0}",
        "Stage two\n\t{0,5,7},\n\n\t{7,5,0}",
        "[\".57\", \"75.\"]",
        "Stage two\n[[0,5,7],[7,5,0]]\nturns: 2");
  }

  @ParameterizedTest
  @MethodSource("forms")
  void readsAsTheCleanBoard(String text) {
    assertThat(BoardText.parse(text)).isEqualTo(BOARD);
  }

  static Stream<Arguments> readings() {
    return Stream.of(
        arguments("👩‍👩‍👧🇻🇳e\u0301é", "👩‍👩‍👧 🇻🇳 é é\n"),
        arguments("A,A\n,\nB,B", "A A\n. .\nB B\n"),
        arguments("A\tA\n\t\nB\tB", "A A\n. .\nB B\n"),
        arguments("cat\t\n\tcat", "cat .\n. cat\n"),
        arguments("1,5;2\n2;1,5\n2;2", "\"1,5\" 2\n2 \"1,5\"\n2 2\n"),
        arguments("\"a\r\nb\",c", "\"a\"\\n\"b\" c\n"),
        arguments("2 2\n1 1\n3 3", "2 2\n1 1\n3 3\n"),
        arguments("cat,\n,cat", "cat .\n. cat\n"),
        arguments("pair: ox = 牛\nox,\n,牛", "pair: ox = 牛\nox .\n. 牛\n"),
        arguments("pair: ox=牛\nox\n牛", "pair: ox = 牛\n\"ox\"\n牛\n"),
        arguments("group: a, b\na b", "group: a b\na b\n"),
        arguments("wall: 9\nempty: -1\n9 0 -1 # .", "# 0 . \"#\" \".\"\n"),
        arguments("[a] b [a]", "\"[a]\" b \"[a]\"\n"),
        arguments("[[\"#\", \"A\"]]", "# A\n"),
        arguments("1.0,1.5,10", "1.0 1.5 10\n"),
        arguments("1.0 1", "1.0 1\n"),
        arguments("[1, 0, 1]", "1 . 1\n"),
        arguments("12:30 (1+2)", "\"12:30\" (1+2)\n"));
  }

  @ParameterizedTest
  @MethodSource("readings")
  void readsAs(String text, String canonical) {
    assertThat(BoardText.format(BoardText.parse(text))).isEqualTo(canonical);
  }

  @Test
  void aTitleNamesTheBoardWithANotice() {
    BoardEntry entry = BoardText.parseAll("\n\"Stage 7, hard\",,\n1,2,3\n3,2,1").get(0);
    assertThat(entry.name()).isEqualTo("Stage 7, hard");
    assertThat(entry.notices()).singleElement().asString().startsWith("Line 2:").contains("title");
  }

  @Test
  void zeroAmongWordsIsAFaceWithANotice() {
    BoardEntry entry = BoardText.parseAll("A 0 0 A").get(0);
    assertThat(entry.board()).isEqualTo(row("A", "0", "0", "A"));
    assertThat(entry.notices()).singleElement().asString().contains("empty: 0");
    assertThat(BoardText.parseAll("1 0 0 1").get(0).notices()).isEmpty();
  }

  @Test
  void optionsGiveMarksUnlessAHeaderDoes() {
    ReadOptions options = ReadOptions.defaults().withEmpty("-1").withWall("9");
    assertThat(BoardText.parse("-1 9 0", options)).isEqualTo(row(".", "#", "0"));
    assertThat(BoardText.parse("empty: 0\n-1 9 0", options)).isEqualTo(row("-1", "#", "."));
  }

  @Test
  void aMaskReadsAsPlaces() {
    assertThat(Layout.of(BoardText.parse("011\n110")))
        .isEqualTo(Layout.fromMask(new int[][] {{0, 1, 1}, {1, 1, 0}}));
  }
}
