package dev.lianliankan.core;

import static dev.lianliankan.core.Contracts.assertEqualByContent;
import static dev.lianliankan.core.Contracts.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WordListTest {
  private static WordList.Line line(String left, String right) {
    return WordList.Line.of(Face.of(left), Face.of(right));
  }

  @Test
  void keepsTheOrderOfLinesAndDropsRepeats() {
    WordList words = WordList.of(List.of(line("dog", "狗"), line("cat", "猫"), line("dog", "狗")));
    assertThat(words).hasToString("[dog = 狗, cat = 猫]");
    assertThat(words.lines().get(1).left()).isEqualTo(Face.of("cat"));
    assertThat(words.lines().get(1).right()).isEqualTo(Face.of("猫"));
  }

  @Test
  void sortsAMapByKey() {
    Map<String, String> words = new LinkedHashMap<>();
    words.put("dog", "狗");
    words.put("cat", "猫");
    assertThat(WordList.of(words).lines()).containsExactly(line("cat", "猫"), line("dog", "狗"));
  }

  @Test
  void isEqualByContent() {
    assertEqualByContent(
        () -> List.of(line("a", "b"), line("b", "a"), line("a", "c"), line("c", "b")));
    assertEqualByContent(
        () -> List.of(WordList.of(Map.of("a", "b")), WordList.of(Map.of("a", "c"))));
  }

  @Test
  void refusesNoLinesAndEmptyWords() {
    assertRefused("at least one line", () -> WordList.of(List.of()));
    assertRefused("at least one character", () -> WordList.of(Map.of("a", "")));
  }
}
