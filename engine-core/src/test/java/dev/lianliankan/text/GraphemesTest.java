package dev.lianliankan.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lianliankan.text.internal.Graphemes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;

/** The one rule for compact rows is that of {@code \X} on JDK 17, whatever the JDK. */
class GraphemesTest {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** One of each class, and both kinds of Hangul syllable. */
  private static final int[] SAMPLES = {
    'a', '\r', '\n', 0x301, 0x93f, 0x200d, 0x600, 0x1f600, 0x1f3fd, 0x1f1fb, 0x1100, 0x1160, 0x11a8,
    0xac00, 0xac01, 0xd800
  };

  @Test
  void cutsAlikeOnEveryPlatform() {
    assertThat(split("🇻🇳🇯🇵👍🏽👩‍👩‍👧1️⃣"))
        .containsExactly("🇻🇳", "🇯🇵", "👍🏽", "👩‍👩‍👧", "1️⃣");
    // Later JDKs join this conjunct into one.
    assertThat(split("क्षि")).containsExactly("क्", "षि");
  }

  @Test
  @EnabledOnJre(JRE.JAVA_17)
  void everyCodePointJoinsAsOnJdk17() {
    for (int c = 0; c <= Character.MAX_CODE_POINT; c += c < 0x20000 || c >> 12 == 0xe0 ? 1 : 61) {
      int[] points = {
        'a', c, 'a', c, 0x301, 0x1f600, 0x200d, c, c, 0x1100, c, 0x1160, c, 0x11a8, c
      };
      check(new String(points, 0, points.length));
    }
  }

  @Test
  @EnabledOnJre(JRE.JAVA_17)
  void everySequenceIsCutAsOnJdk17() {
    Random random = new Random(17);
    for (int i = 0; i < 20_000; i++) {
      // A few classes at a time make long clusters likely.
      int[] few = random.ints(4, 0, SAMPLES.length).map(index -> SAMPLES[index]).toArray();
      int[] points = random.ints(10, 0, few.length).map(index -> few[index]).toArray();
      check(new String(points, 0, points.length));
    }
  }

  private static void check(String text) {
    List<String> expected = GRAPHEME.matcher(text).results().map(MatchResult::group).toList();
    if (!split(text).equals(expected)) {
      assertThat(split(text)).as("%s", text.codePoints().boxed().toList()).isEqualTo(expected);
    }
  }

  private static List<String> split(String text) {
    List<String> cells = new ArrayList<>();
    Graphemes.split(text, (cell, quoted) -> cells.add(cell));
    return cells;
  }
}
