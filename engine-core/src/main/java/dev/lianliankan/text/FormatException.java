package dev.lianliankan.text;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Text that cannot be read. It lists the problems that were found, and its message has one line for
 * each, fit to show to the person who wrote the text.
 */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The problems, never empty. */
  private final ImmutableList<Problem> problems;

  private FormatException(ImmutableList<Problem> problems) {
    super(Joiner.on('\n').join(problems));
    this.problems = problems;
  }

  /**
   * Returns the exception for these problems.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static FormatException of(List<Problem> problems) {
    checkArgument(!problems.isEmpty(), "A format exception needs at least one problem.");
    return new FormatException(ImmutableList.copyOf(problems));
  }

  /** Returns the problems: at least one, and from this library's readers at most 20, by line. */
  public List<Problem> problems() {
    return problems;
  }

  /** One thing that is wrong with a text, and how to mend it. Immutable and thread-safe. */
  @Immutable
  public static final class Problem implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The line, or 0. */
    private final int line;

    /** What is wrong. */
    private final String cause;

    /** What to do. */
    private final String cure;

    private Problem(int line, String cause, String cure) {
      this.line = line;
      this.cause = checkNotNull(cause);
      this.cure = checkNotNull(cure);
    }

    /**
     * Returns the problem with these parts.
     *
     * @throws IllegalArgumentException if the line is negative
     */
    public static Problem of(int line, String cause, String cure) {
      checkArgument(line >= 0, "The line must be 0 or more, not %s.", line);
      return new Problem(line, cause, cure);
    }

    /** Returns the line, counted from 1, or 0 if the problem is not on any one line. */
    public int line() {
      return line;
    }

    /** Returns what is wrong, as a sentence. */
    public String cause() {
      return cause;
    }

    /** Returns what to do about it, as a sentence. */
    public String cure() {
      return cure;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Problem that
          && line == that.line
          && cause.equals(that.cause)
          && cure.equals(that.cure);
    }

    @Override
    public int hashCode() {
      return Objects.hash(line, cause, cure);
    }

    @Override
    public String toString() {
      return (line == 0 ? "" : "Line " + line + ": ") + cause + " " + cure;
    }
  }
}
