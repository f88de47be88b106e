package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.lianliankan.core.internal.Normalization;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells a header row from the first pair of a word list. */
final class HeaderRow {
  /** Each entry has one meaning: two of its words make a true pair, not a header row. */
  private static final List<String> LABELS =
      List.of(
          "word words vocabulary vocab term 单词 單詞 單字 词语 詞語 词汇 詞彙 生词 生詞 単語 wort mot palabra",
          "meaning meanings definition 意思 释义 釋義 词义 詞義 含义 解释 解釋 意味 bedeutung",
          "translation 翻译 翻譯 译文 übersetzung traduction traducción",
          "english en 英文 英语 英語 englisch anglais inglés",
          "chinese mandarin zh 中文 汉语 漢語 华语 華語",
          "hanzi character characters kanji 汉字 漢字",
          "pinyin 拼音",
          "japanese 日语 日語 日文 日本語",
          "korean 韩语 韓語 한국어",
          "french 法语 français",
          "german 德语 deutsch",
          "spanish 西班牙语 español",
          "vietnamese",
          "question problem expression sum 问题 問題 题目 題目 算式",
          "answer result 答案 结果 結果",
          "synonym 同义词 近义词",
          "antonym opposite 反义词",
          "source",
          "target",
          "front 正面",
          "back 背面",
          "left 左",
          "right 右");

  /** Labels of the columns that stand beside a pair. */
  private static final String SIDE_LABELS =
      "phonetic phonetics ipa pronunciation reading pos example notes simplified traditional"
          + " 音标 音標 词性 詞性 例句";

  /** The first and last code points of the scripts that are not one block. */
  private static final int[][] SCRIPT_RANGES = {
    {0, 0x2ff, 0x1e00, 0x1eff}, // Latin
    {0x370, 0x3ff, 0x1f00, 0x1fff}, // Greek
    {0x400, 0x52f}, // Cyrillic
    {0x530, 0x58f}, // Armenian
    {0x600, 0x77f}, // Arabic
    {0x1200, 0x139f}, // Ethiopic
    {0x1100, 0x11ff, 0xac00, 0xd7ff}, // Hangul
    {0x3040, 0x309f}, // Hiragana
    {0x30a0, 0x30ff}, // Katakana
    {0x3005, 0x3007, 0x3400, 0x9fff, 0xf900, 0xfaff, 0x20000, 0x3ffff} // Han
  };

  private static final int FEWEST_ROWS_TO_COMPARE = 3;

  private HeaderRow() {}

  static boolean isOne(WordRow first, List<WordRow> rest) {
    if (first.words().size() != 2 || first.words().get(0).equals(first.words().get(1))) {
      return false;
    }
    if (first.cells().size() > 2 && hasTwoLabels(first.cells())) {
      return true;
    }
    int left = meaningOf(first.words().get(0));
    int right = meaningOf(first.words().get(1));
    boolean numbered = endsInDigit(first.words().get(0)) && endsInDigit(first.words().get(1));
    return (left >= 0 && right >= 0 && (left != right || numbered))
        || isOutOfPlace(first, rest, 0)
        || isOutOfPlace(first, rest, 1);
  }

  /** Whether a wide row has labels for two different things, in whichever columns. */
  private static boolean hasTwoLabels(List<String> cells) {
    Set<Integer> meanings = new HashSet<>();
    for (String cell : cells) {
      meanings.add(isIn(SIDE_LABELS, Ascii.toLowerCase(cell)) ? LABELS.size() : meaningOf(cell));
    }
    meanings.remove(-1);
    return meanings.size() > 1;
  }

  private static boolean endsInDigit(String label) {
    return Chars.isDigit(label.charAt(label.length() - 1));
  }

  /** The entry of a label such as "Word", "Word 1" or "English word", or -1. */
  private static int meaningOf(String label) {
    int meaning = -1;
    String lower = label.toLowerCase(Locale.ROOT);
    for (String word :
        Splitter.on(CharMatcher.forPredicate(Character::isLetter).negate())
            .omitEmptyStrings()
            .split(lower)) {
      int entry = Iterables.indexOf(LABELS, each -> isIn(each, word));
      if (entry < 0) {
        return -1;
      }
      meaning = meaning < 0 ? entry : meaning;
    }
    return meaning;
  }

  private static boolean isIn(String entry, String word) {
    return Iterables.contains(Splitter.on(' ').split(entry), word);
  }

  /** Whether a cell is in the script of its neighbour, and nothing below it is: "Animal,Name". */
  private static boolean isOutOfPlace(WordRow first, List<WordRow> rest, int column) {
    String label = first.words().get(column);
    Set<Integer> scripts = scriptsOf(label);
    return rest.size() >= FEWEST_ROWS_TO_COMPARE
        && Chars.hasWord(label)
        && scripts.equals(scriptsOf(first.words().get(1 - column)))
        && Iterables.all(
            rest,
            row ->
                row.words().size() != 2
                    || Collections.disjoint(scriptsOf(row.words().get(column)), scripts));
  }

  private static Set<Integer> scriptsOf(String word) {
    Set<Integer> scripts = new HashSet<>();
    String plain = Normalization.compatible(word);
    for (int i = 0; i < plain.length(); i = plain.offsetByCodePoints(i, 1)) {
      if (Character.isLetter(plain.codePointAt(i))) {
        scripts.add(scriptOf(plain.codePointAt(i)));
      }
    }
    return scripts;
  }

  /** A number for a letter's script. Most scripts have one block of 128 code points. */
  private static int scriptOf(int letter) {
    for (int script = 0; script < SCRIPT_RANGES.length; script++) {
      int[] ranges = SCRIPT_RANGES[script];
      for (int i = 0; i < ranges.length; i += 2) {
        if (letter >= ranges[i] && letter <= ranges[i + 1]) {
          return -1 - script;
        }
      }
    }
    return letter >> 7;
  }
}
