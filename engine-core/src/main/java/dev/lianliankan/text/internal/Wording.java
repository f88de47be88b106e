package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.FormatException.Problem;
import dev.lianliankan.text.Notice;
import java.util.Arrays;
import java.util.List;

/**
 * The English for one kind of problem or notice. Each format lists its own in an enum.
 *
 * <p>{0}, {1} and so on stand for the arguments. An argument is a number, a keyword, or a user's
 * text through {@link Quoting#show}, and never English. The name gives the public code, so neither
 * it nor the order of the arguments may change.
 */
public interface Wording {
  /** The constant's name: {@code NO_BOARD} has the code {@code no-board}. */
  String name();

  /** What is wrong, or what was decided. */
  String cause();

  /** What to do about it. */
  String cure();

  default String code() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  default Problem problemAt(int line, Object... arguments) {
    List<String> texts = Lists.transform(Arrays.asList(arguments), Object::toString);
    return Problem.of(line, code(), texts, fill(cause(), texts), fill(cure(), texts));
  }

  default FormatException refusalAt(int line, Object... arguments) {
    return FormatException.of(ImmutableList.of(problemAt(line, arguments)));
  }

  /** A refusal on no line, for code that sees only a piece of text. */
  default FormatException refusal(Object... arguments) {
    return refusalAt(0, arguments);
  }

  default Notice noticeAt(int line, Object... arguments) {
    List<String> texts = Lists.transform(Arrays.asList(arguments), Object::toString);
    return Notice.of(line, code(), texts, fill(cause() + " " + cure(), texts).trim());
  }

  /** {@code MessageFormat} would do, but adds over 150 KB to the JavaScript build. */
  private static String fill(String template, List<String> arguments) {
    StringBuilder text = new StringBuilder(template);
    for (int at = template.lastIndexOf('{'); at >= 0; at = template.lastIndexOf('{', at - 1)) {
      text.replace(at, at + "{0}".length(), arguments.get(template.charAt(at + 1) - '0'));
    }
    return text.toString();
  }
}
