package dev.lianliankan.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lianliankan.core.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTextTest {
  private static final String CLEAN = "green tea,绿茶\nrice,米\nwater,水\n";
  private static final WordList WORDS =
      WordList.of(Map.of("green tea", "绿茶", "rice", "米", "water", "水"));

  static Stream<String> forms() {
    return Stream.concat(
        Stream.of(",", ";", "\t", "，", " , ", " = ", "|", " - ", ": ", "   ", "\u3000")
            .map(separator -> CLEAN.replace(",", separator)),
        Stream.of(
            "\ufeff,\r\n\"green tea \",\"绿茶\"\r\n\r\n// note\r\nrice,米,,\r\n,water,水",
            "\"green tea\" 绿茶\nrice 米\nwater 水",
            "Week 2\n\nEnglish,中文\n" + CLEAN,
            "Week 2,\n,\nWord,Meaning\n" + CLEAN,
            "Food,Name\n" + CLEAN,
            "Week 2, food\nWord,Meaning\n" + CLEAN,
            "No.,Food,名字\n1,green tea,绿茶\n2,rice,米\n3,water,水",
            CLEAN.replace(" ", "\u00a0"),
            CLEAN + "rice,米"));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void readsAsTheCleanList(String text) {
    assertThat(WordListText.parse(text).words()).isEqualTo(WORDS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"English,英语", "word,单词", "OK,OK", "milk,牛奶", "ten,10"})
  void keepsAFirstLineThatIsAPair(String first) {
    WordListText read = WordListText.parse(first + "\n" + CLEAN);
    assertThat(read.words().lines()).hasSize(4);
    assertThat(read.notices()).isEmpty();
  }

  @Test
  void keepsOtherSeparatorsInsideWords() {
    assertThat(WordListText.parse("big,大，巨大\nsmall,小").words())
        .isEqualTo(WordList.of(Map.of("big", "大，巨大", "small", "小")));
    assertThat(WordListText.parse("1/2;0,5\n1/4;0,25").words())
        .isEqualTo(WordList.of(Map.of("1/2", "0,5", "1/4", "0,25")));
  }

  @Test
  void saysWhatItLeftOut(@TempDir Path folder) throws IOException {
    String text = ("Week 2\nWord,Meaning\n" + CLEAN).replace(',', '\t');
    WordListText read = WordListText.read(Files.writeString(folder.resolve("w"), text, UTF_16));
    assertThat(read.words()).isEqualTo(WORDS);
    assertThat(read.notices())
        .satisfiesExactly(
            title -> assertThat(title).contains("Line 1", "title"),
            header -> assertThat(header).contains("Line 2", "header row"));
  }

  @Test
  void reportsEveryLineThatIsNoPair() {
    assertThatThrownBy(() -> WordListText.parse(CLEAN + "salt,\na,b,c"))
        .isInstanceOf(FormatException.class)
        .hasMessageContainingAll("Line 4: \"salt\" has no partner", "Line 5: The line has more");
    assertThatThrownBy(() -> WordListText.parse("Word,Meaning\n,\n"))
        .hasMessageContaining("no words");
  }
}
