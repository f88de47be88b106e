package dev.lianliankan.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lianliankan.text.FormatException.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Boards that need an option, a declaration, a notice or a refusal, since a guess could be wrong.
 */
class BoardOptionsTest {
  private static final ReadOptions PLAIN = ReadOptions.defaults();
  private static final ReadOptions LAYOUT = PLAIN.withLayout(true);
  private static final String GRID = ". 5 7\n7 5 .";
  private static final String TILED =
      """
      { "compressionlevel":-1,
       "height":2,
       "layers":[
              {
               "data":[0, 5, 7,
                  7, 5, 0],
               "name":"Tiles",
               "width":3
              }],
       "tilesets":[{"firstgid":1, "wangid":[0, 1, 0, 2, 0, 1], "source":"..\\/set.tsx"}],
       "width":3
      }
      """;

  static Stream<Arguments> readings() {
    ReadOptions three = PLAIN.withWidth(3);
    return Stream.of(
        arguments("|5|7\n7|5|", PLAIN.withSeparator("|"), GRID, ""),
        arguments("///5///7\n7///5///", PLAIN.withSeparator("///"), GRID, ""),
        arguments("a:b\nturns: 2\nb:a", PLAIN.withSeparator(":"), "a b\nb a", ""),
        arguments("a|\"b, \"\nb|\"c|d\"", PLAIN.withSeparator("|"), "a \"b, \"\nb c|d", ""),
        arguments("sep=;\n一，二,x", PLAIN.withSeparator(","), "\"一，二\" x", ""),
        arguments("[a],[b]", PLAIN.withSeparator(","), "\"[a]\" \"[b]\"", ""),
        arguments("ox\nox", PLAIN.withSeparator(","), "\"ox\"\n\"ox\"", "unused-separator"),
        arguments("sep=;\n0,5;2\n2;0,5", PLAIN, "\"0,5\" 2\n2 \"0,5\"", ""),
        arguments("sep=|\n|5|7\n7|5|", PLAIN, GRID, ""),
        arguments("0，5,7\n7,5,0", PLAIN, GRID, "mixed-separators"),
        arguments("第一关，简单\n0,5,7\n7,5,0", PLAIN, GRID, "board-title"),
        arguments("[ɪ],it\nit,[ɪ]", PLAIN, "\"[ɪ]\" it\nit \"[ɪ]\"", ""),
        arguments("it;[ɪ]\n[ɪ];[ɪ]", PLAIN, "it \"[ɪ]\"\n\"[ɪ]\" \"[ɪ]\"", ""),
        arguments("it,ox\n[a],[b]", PLAIN, "it ox\n\"[a]\" \"[b]\"", ""),
        arguments("[a],[b]\nit,ox", PLAIN, "\"[a]\" \"[b]\"\nit ox", ""),
        arguments("[a, b]\tox\nox\t[c]", PLAIN, "\"[a, b]\" ox\nox \"[c]\"", ""),
        arguments("{5}, // top\n{7}, // end", PLAIN, "5\n7", ""),
        arguments("\t{0,5,7},\t// top\n\t{7,5,0},", PLAIN, GRID, ""),
        arguments("int n = 2; int[][] g = {{0,5,7}, {7,5,0}};", PLAIN, GRID, ""),
        arguments("int[] g = {\n0, 5, 7,\n7, 5, 0,\n};", PLAIN, GRID, "flat-array"),
        arguments("g = (0, 5, 7,\n     7, 5, 0)", PLAIN, GRID, "flat-array"),
        arguments("g = array([0, 5, 7,\n  7, 5, 0])", PLAIN, GRID, "flat-array"),
        arguments("['ox', 'it',\n 'it', 'ox']", PLAIN, "ox it\nit ox", "flat-array"),
        arguments("[\n'.57',\n'75.'\n]", PLAIN, GRID, "strings-as-rows"),
        arguments("[5, 0, 5]", PLAIN, "5 . 5", "flat-array"),
        arguments("[[5, 0,\n5]]", PLAIN, "5 . 5", ""),
        arguments("[0, 5, 7, 7,\n5, 0]", three, GRID, ""),
        arguments("0,5,7,7,5,0", three, GRID, ""),
        arguments("{\"size\": [2, 3], \"rgb\": [1, 2, 3], \"g\": [0,5,7,7,5,0]}", three, GRID, ""),
        arguments("g = array([0,5,7,7,5,0], dtype=int)", three, GRID, ""),
        arguments(TILED, three, GRID, ""),
        arguments(GRID, PLAIN.withWidth(2), GRID, ""),
        arguments("Stage two,\n,\n5,5", PLAIN, ". .\n5 5", "board-title blank-row"),
        arguments("5, 7,\n7, 5,", PLAIN, "5 7 .\n7 5 .", "blank-last-column"),
        arguments("5,5\n,", PLAIN, "5 5\n. .", "blank-last-row"),
        arguments("5 -1 0 5", PLAIN.withWall("-1"), "5 # . 5", ""),
        arguments(
            "[['\\U0001F375', '\\u{1F375}', '\\xe4', '\\101', '\\'']]", PLAIN, "🍵 🍵 ä A '", ""),
        arguments("{\"path\": \"C:\\maps\", \"g\": [[0,5,7],[7,5,0]]}", PLAIN, GRID, ""),
        arguments("{g: [[0,5,7],[7,5,0]],\npieces: 4\n}", PLAIN, GRID, ""),
        arguments("{g: [[0,5,7],[7,5,0]], ice: [0,0,1,0,0,0]}", PLAIN, GRID, "other-array"),
        arguments("{ice: ['001', '000'], g: [[0,5,7],[7,5,0]]}", PLAIN, GRID, "other-array"),
        arguments("{data: [0,5,7,7,5,0], ice: [0,0,1,0,0,0]}", three, GRID, "other-array"),
        arguments("ice = [0,0,1,0,0,0]\ng = [[0,5,7],[7,5,0]]", PLAIN, GRID, "other-array"),
        arguments("g = [0,5,7,7,5,0]\nsize = [2, 3]", three, GRID, ""),
        arguments("int g[] = {5, 0, 5}; int n[1] = 3;", PLAIN, "5 . 5", "flat-array"),
        arguments("int g[2][1] = {{5}, {7}};", PLAIN, "5\n7", ""),
        arguments(
            "{rows: ['.57', '75.'], tags: ['easy', 'new', 'x']}", PLAIN, GRID, "strings-as-rows"),
        arguments("{width: 6, height: 4, g: [0,5,7,7,5,0]}", three, GRID, ""),
        arguments("{g: [0,5,7,7,5,0], logo: {encoding: 'base64'}}", three, GRID, ""),
        arguments(
            "{data: [0, 2147483653, 7, 3758096391, 268435461, 0]}", three, GRID, "flipped-tiles"),
        arguments(
            "-1,-2147483648,0\n1073741826,2,-1",
            PLAIN.withEmpty("-1"),
            ". 0 0\n2 2 .",
            "flipped-tiles"),
        arguments("1073741826,1999999999", PLAIN, "1073741826 1999999999", ""),
        arguments("[[2, '1073741826']]", PLAIN, "2 1073741826", ""),
        arguments("2 1073741826", PLAIN, "2 1073741826", ""),
        arguments("-2 . -2 1", PLAIN, "\"-2\" . \"-2\" 1", "negative-faces"),
        arguments("[['x', '-2']]", PLAIN, "x \"-2\"", "negative-faces"),
        arguments("pair: 1-3 = -2\n1-3,-2", PLAIN, "pair: 1-3 = \"-2\"\n1-3 \"-2\"", ""),
        arguments("| a |\n| --- |", PLAIN, "| a |\n| --- |", "table-as-cells"),
        arguments("0XX0", LAYOUT, ". X X .", ""),
        arguments("0 1 #\n0 1 0", LAYOUT, ". 1 #\n. 1 .", ""),
        arguments("pieces: yes\n0 X* X/X @ X", LAYOUT, "pieces: yes\n. X* X/X @ X", ""),
        arguments("00..", LAYOUT, "0 0 . .", "zero-is-face"),
        arguments("0AB0", LAYOUT, "0 A B 0", "zero-is-face"),
        arguments("0XX0", PLAIN, "0 X X 0", "zero-is-face"),
        arguments("<b>x</b> <b>x</b>", PLAIN, "\"<b>x</b>\" \"<b>x</b>\"", ""));
  }

  @ParameterizedTest
  @MethodSource("readings")
  void readsAs(String text, ReadOptions options, String rows, String notices) {
    BoardEntry entry = BoardText.parseAll(text, options).get(0);

    assertThat(BoardText.format(entry.board())).isEqualTo(rows + "\n");
    assertThat(String.join(" ", entry.noticeDetails().stream().map(Notice::code).toList()))
        .isEqualTo(notices);
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments(TILED, PLAIN, "flat-array-in-object", "--width"),
        arguments("[1, 1, 2,\n2]", PLAIN, "uneven-flat-array", "--width"),
        arguments("[1, 1, 2, 2]", PLAIN.withWidth(3), "wrong-width", "4 cells"),
        arguments("{a: [1,1,2,2], b: [3,3,4,4]}", PLAIN.withWidth(2), "rival-arrays", "\"b\""),
        arguments("a = [1,1,2,2]\nice = [0,1,0,0]", PLAIN.withWidth(2), "rival-arrays", "\"ice\""),
        arguments("{a: ['AB', 'BA'], ice: ['01', '00']}", PLAIN, "rival-arrays", "\"ice\""),
        arguments(
            "{layers: [{data: [1,1]}, {data: [2,2]}]}",
            PLAIN.withWidth(2),
            "several-grids",
            "layer"),
        arguments("{a: ['AB', 'B'], ice: ['01', '00']}", PLAIN, "rival-arrays", "\"a\""),
        arguments(TILED, PLAIN.withWidth(2), "other-width", "--width 3"),
        arguments("{data: [1,1,2,2], width: 4}", PLAIN.withWidth(2), "other-width", "--width 4"),
        arguments(
            "{layers: [{chunks: [{data: [1,1], width: 2}]}]}",
            PLAIN.withWidth(2),
            "tiled-chunks",
            "Infinite"),
        arguments(
            "{layers: [{data: 'AQAAAA==', encoding: 'base64'}]}", PLAIN, "tiled-base64", "CSV"),
        arguments("-1,-2,1,1,-3", PLAIN, "negative-numbers", ": -1 -2 -3."),
        arguments("-1,-2,1,1,-3", PLAIN.withEmpty("-1"), "negative-numbers", ": -2 -3."),
        arguments("-1 -2 1 1", PLAIN.withEmpty("-2"), "negative-numbers", "--wall=-1"),
        arguments("0 -2 1 1", PLAIN, "negative-numbers", "--empty=-2"),
        arguments("empty: 0\n0 -2 1 1", PLAIN, "negative-numbers", "-2"),
        arguments("[['1', '1', '-2']]", PLAIN, "negative-numbers", "-2"),
        arguments("\"1\",\"1\",\"-1\"", PLAIN, "minus-one", "-1"),
        arguments("[" + "1,".repeat(2049) + "]", PLAIN.withWidth(1), "too-many-rows", "2048"),
        arguments("[" + "1,".repeat(2049) + "]", PLAIN, "too-many-columns", "2048"),
        arguments("1 -1 1", PLAIN, "minus-one", "--wall"),
        arguments("a,b\n一，二,b\nb,a", PLAIN, "uneven-row", "--separator"),
        arguments("[['a', '\\q']]", PLAIN, "unknown-escape", "\\q"),
        arguments("[['a', '\\x4']]", PLAIN, "unknown-escape", "\\x4"),
        arguments("[['a', '\\U00110000']]", PLAIN, "unknown-escape", "\\U0011"),
        arguments("<?xml version='1.0'?>\n<map/>", PLAIN, "xml", "CSV or JSON"),
        arguments("<map>\n<r>1,1</r>\n</map>", PLAIN, "xml", "CSV or JSON"),
        arguments("<map><r>1,1</r></map>", PLAIN, "xml", "CSV or JSON"),
        arguments("<map cells=\"1,1\"/>", PLAIN, "xml", "CSV or JSON"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource("refusals")
  void refusesAndNamesTheCure(String text, ReadOptions options, String code, String words) {
    FormatException refusal =
        assertThrows(FormatException.class, () -> BoardText.parse(text, options));

    assertThat(refusal.problems()).extracting(Problem::code).containsExactly(code);
    assertThat(refusal).hasMessageContaining(words);
  }

  @Test
  void aFlatBoardMayBeLongerThanARow() {
    for (String flat : List.of("[" + "1,".repeat(6000) + "]", "1 ".repeat(6000))) {
      assertThat(BoardText.parse(flat, PLAIN.withWidth(100)).rows()).isEqualTo(60);
    }
  }

  @Test
  void theLargestBoardMayHaveASecondArrayBesideIt() {
    String layer = "[" + "1,".repeat(2048 * 2048) + "]";
    BoardEntry entry =
        BoardText.parseAll("{data: " + layer + ", ice: " + layer + "}", PLAIN.withWidth(2048))
            .get(0);

    assertThat(entry.board().rows()).isEqualTo(2048);
    assertThat(entry.noticeDetails()).extracting(Notice::code).containsExactly("other-array");
  }

  @Test
  void equalArraysThatAreLeftOutAreToldInOrder() {
    BoardEntry entry = BoardText.parseAll("{a: [1,2],\nb: {c: [3,4]},\ng: [[5,5]]}").get(0);

    assertThat(entry.noticeDetails()).extracting(Notice::line).containsExactly(1, 2);
  }

  @Test
  void theLastRowCanShowThatBracketsAreText() {
    assertThat(BoardText.parse("[a],[b]\n".repeat(1100) + "it,ox").rows()).isEqualTo(1101);
  }

  @Test
  void aDeclarationHoldsForTheLaterBoardsThatUseIt() {
    assertThat(BoardText.parseAll("sep=;\n1,5;2\nboard: b\n1,5;2\nboard: c\nA B A B"))
        .extracting(entry -> entry.board().cols())
        .containsExactly(2, 2, 4);
  }

  @Test
  void optionsAreValuesThatRefuseNonsense() {
    ReadOptions all =
        PLAIN.withSeparator("|").withWidth(4).withColumns(3, 1).withSkipUnpaired(true);

    assertThat(all.withEmpty("x").withWall("y").withEncoding(UTF_8))
        .hasToString(
            "UTF-8, empty x, wall y, separator \"|\", width 4, columns [3, 1], skipping unpaired lines");
    assertThat(
            List.of(
                all.withSeparator(","),
                all.withWidth(5),
                all.withColumns(1, 3),
                all.withLayout(true),
                all.withSkipUnpaired(false)))
        .doesNotContain(all);
    assertThat(all.withWidth(4)).isEqualTo(all).hasSameHashCodeAs(all);
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withSeparator(""));
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withSeparator("\""));
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withWidth(0));
    assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withColumns(2, 2));
  }
}
