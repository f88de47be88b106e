package dev.lianliankan.game.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers, times and keywords as people type them. A fault is a format exception with no line. */
public final class Values {
  private static final int LONGEST_VALUE = 100;
  private static final Pattern WHOLE = Pattern.compile("\\+?(-?\\d{1,19})(?:[.,]0{1,2})?");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(,\\d{3}){1,5}");
  private static final Pattern ON_A_CLOCK =
      Pattern.compile("(?:(\\d{1,4}):)?(\\d{1,6}):([0-5]\\d)");
  private static final Pattern WITH_UNIT =
      Pattern.compile(
          "(\\d{1,9}(?:\\.\\d{1,3}|,\\d{1,2})?) ?(?:s|secs?|seconds?|秒|(m|mins?|minutes?|分钟?))?");
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.forPredicate(Chars::isSpace)).omitEmptyStrings();

  private Values() {}

  /** In lower case, with full-width digits, signs and spaces made plain. */
  public static String plain(String text) {
    String word = Chars.strip(text);
    // Normalizing can take quadratic time, and no value is long.
    return word.length() > LONGEST_VALUE
        ? "?"
        : Ascii.toLowerCase(Normalizer.normalize(word, Normalizer.Form.NFKC));
  }

  /** At most so many words; the last is all the rest. */
  public static List<String> words(String text, int most) {
    return WORDS.limit(most).splitToList(text);
  }

  public static long number(String text, long least, long most) {
    Long number = Longs.tryParse(text);
    number = number != null ? number : respelled(plain(text));
    if (number == null || number < least || number > most) {
      throw Problems.refusal(
          Quoting.show(text) + " is not a whole number from " + least + " to " + most + ".",
          "Write one, in digits.");
    }
    return number;
  }

  private static @Nullable Long respelled(String word) {
    if (GROUPED.matcher(word).matches()) {
      return Longs.tryParse(word.replace(",", ""));
    }
    Matcher whole = WHOLE.matcher(word);
    return whole.matches() ? Longs.tryParse(whole.group(1)) : null;
  }

  public static long anyNumber(String text) {
    return number(text, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public static int count(String text, int least) {
    return (int) number(text, least, Integer.MAX_VALUE);
  }

  /** Milliseconds, from seconds, minutes or the reading of a clock. */
  public static long millis(String text, long least, long most) {
    long millis = millisOf(plain(text));
    if (millis < least || millis > most) {
      throw Problems.refusal(
          Quoting.show(text) + " is not a time from " + seconds(least) + " seconds to a year.",
          "Write seconds, as in 90 or 1.5, or minutes and seconds, as in 1:30.");
    }
    return millis;
  }

  private static long millisOf(String word) {
    Matcher clock = ON_A_CLOCK.matcher(word);
    if (clock.matches()) {
      long hours = clock.group(1) == null ? 0 : Long.parseLong(clock.group(1));
      long minutes = hours * 60 + Long.parseLong(clock.group(2));
      return (minutes * 60 + Long.parseLong(clock.group(3))) * 1000;
    }
    Matcher amount = WITH_UNIT.matcher(word);
    if (!amount.matches()) {
      return -1;
    }
    long thousandths =
        new BigDecimal(amount.group(1).replace(',', '.')).movePointRight(3).longValue();
    return amount.group(2) == null ? thousandths : thousandths * 60;
  }

  public static String seconds(long millis) {
    return millis % 1000 == 0
        ? Long.toString(millis / 1000)
        : BigDecimal.valueOf(millis, 3).toPlainString();
  }

  public static boolean yesOrNo(String text) {
    return switch (plain(text)) {
      case "yes", "true", "on" -> true;
      case "no", "false", "off" -> false;
      default -> throw Problems.refusal(Quoting.show(text) + " is no answer.", "Write yes or no.");
    };
  }

  public static String keyword(Enum<?> value) {
    return Ascii.toLowerCase(value.name()).replace('_', '-');
  }

  /** The value with this {@link #keyword}. */
  public static <E extends Enum<E>> E choice(String text, E[] values) {
    String word = plain(text);
    for (E value : values) {
      if (keyword(value).equals(word)) {
        return value;
      }
    }
    throw noSuchChoice(text, Lists.transform(Arrays.asList(values), Values::keyword));
  }

  public static FormatException noSuchChoice(String text, List<String> choices) {
    return Problems.refusal(
        Quoting.show(text) + " is not known here.",
        "Use one of: " + Joiner.on(", ").join(choices) + ".");
  }
}
