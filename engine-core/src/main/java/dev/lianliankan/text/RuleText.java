package dev.lianliankan.text;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import dev.lianliankan.core.Border;
import dev.lianliankan.core.Gravity;
import dev.lianliankan.core.Rules;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.TextProblem;
import java.util.ArrayList;
import java.util.List;

/**
 * The values of the {@code turns}, {@code border} and {@code gravity} headers, for a command line
 * or a settings file. Letter case and surrounding spaces do not matter. Each method takes time
 * linear in its text, and is thread-safe.
 */
public final class RuleText {
  private RuleText() {}

  /**
   * Returns the turn limit for a whole number from 0, or {@link Rules#ANY_TURNS} for "any".
   *
   * @throws FormatException for anything else
   */
  public static int parseTurns(String text) {
    String word = keyword(text);
    if (word.equals("any")) {
      return Rules.ANY_TURNS;
    }
    Integer turns = Ints.tryParse(word);
    if (turns == null || turns < 0) {
      throw TextProblem.BAD_TURNS.refusal(Quoting.show(text));
    }
    return turns;
  }

  /** Returns the text that {@link #parseTurns} reads as this turn limit. */
  public static String formatTurns(int turns) {
    return turns == Rules.ANY_TURNS ? "any" : Integer.toString(turns);
  }

  /**
   * Returns the border with this {@linkplain Border#keyword keyword}.
   *
   * @throws FormatException if there is none
   */
  public static Border parseBorder(String text) {
    String word = keyword(text);
    for (Border border : Border.values()) {
      if (border.keyword().equals(word)) {
        return border;
      }
    }
    throw TextProblem.BAD_BORDER.refusal(Quoting.show(text));
  }

  /**
   * Returns the gravity with this {@linkplain Gravity#keyword keyword}. A space or an underscore
   * may stand for its hyphen.
   *
   * @throws FormatException if there is none
   */
  public static Gravity parseGravity(String text) {
    String word = keyword(text).replace('_', '-').replace(' ', '-');
    List<String> known = new ArrayList<>();
    for (Gravity gravity : Gravity.values()) {
      String keyword = gravity.keyword();
      if (keyword.equals(word)) {
        return gravity;
      }
      known.add(keyword);
    }
    throw TextProblem.BAD_GRAVITY.refusal(Quoting.show(text), String.join(", ", known));
  }

  private static String keyword(String text) {
    return Ascii.toLowerCase(Chars.strip(text));
  }
}
