package dev.lianliankan.text.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.text.FormatException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text, whatever ends them, without byte order marks. Unlike {@code BufferedReader},
 * it never holds an endless line: that, or what is not text, gives a {@link FormatException}.
 */
public final class TextLines implements Closeable {
  /** The most characters in a line that is held whole. */
  public static final int MAX_LENGTH = 1 << 23;

  private static final int MAX_LENGTH_IN_PARTS = 1 << 28;
  private static final int MAX_LINES_IN_QUOTES = 20;

  private final Reader in;
  private final char[] buffer = new char[8192];
  private int position;
  private int end;
  private boolean afterCarriageReturn;
  private boolean inLine;
  private int number;
  private int length;

  private TextLines(Reader in) {
    this.in = checkNotNull(in);
  }

  /** The encoding is for bytes that have no byte order mark. */
  public static TextLines of(InputStream bytes, Charset encoding) {
    return new TextLines(new DecodedBytes(checkNotNull(bytes), encoding));
  }

  public static TextLines of(Reader text) {
    return new TextLines(text);
  }

  /** The number of the current line, from 1. */
  public int number() {
    return number;
  }

  /**
   * The next line, or null at the end. Of a line past {@link #MAX_LENGTH} it gives only the start:
   * the caller must {@link #requireWhole}, read on with a {@link Cursor}, or not need the rest.
   */
  public @Nullable String next() throws IOException {
    while (inLine) {
      readPart();
    }
    if (afterCarriageReturn) {
      skip('\n');
      afterCarriageReturn = false;
    }
    if (!hasMore()) {
      return null;
    }
    skip(Chars.BYTE_ORDER_MARK);
    number = nextNumber();
    inLine = true;
    length = 0;
    StringBuilder line = new StringBuilder();
    while (inLine && length <= MAX_LENGTH) {
      line.append(readPart());
    }
    return line.toString();
  }

  /** Refuses the current line if {@link #next} gave only its start. */
  public void requireWhole() {
    requireAtMost(MAX_LENGTH);
  }

  private void requireAtMost(int most) {
    if (length > most) {
      throw TextProblem.LINE_TOO_LONG.refusalAt(number, most);
    }
  }

  /**
   * The current line, joined with the next ones for as long as a quoted cell goes on, as CSV
   * allows. The separator is null if it is not known yet.
   */
  String joinQuoted(String line, @Nullable Separator separator) throws IOException {
    requireWhole();
    int first = number;
    String joined = line;
    for (int count = 1; Quoting.isLeftOpen(joined, separator); count++) {
      String more = count < MAX_LINES_IN_QUOTES ? next() : null;
      if (more == null || joined.length() + more.length() > MAX_LENGTH) {
        throw TextProblem.UNCLOSED_QUOTE.refusalAt(first);
      }
      joined = joined + "\n" + more;
    }
    return joined;
  }

  /** Whether the current line goes on. */
  boolean isInLine() {
    return inLine;
  }

  /** As much more of the current line as the buffer holds. */
  @CanIgnoreReturnValue
  String readPart() throws IOException {
    requireAtMost(MAX_LENGTH_IN_PARTS);
    inLine = hasMore();
    int start = position;
    int stop = start;
    while (stop < end && buffer[stop] != '\n' && buffer[stop] != '\r' && buffer[stop] != 0) {
      stop++;
    }
    position = stop;
    if (stop < end) {
      if (buffer[stop] == 0) {
        throw TextProblem.NUL_CHARACTER.refusalAt(number);
      }
      afterCarriageReturn = buffer[position++] == '\r';
      inLine = false;
    }
    length += stop - start;
    return new String(buffer, start, stop - start);
  }

  private void skip(char wanted) throws IOException {
    if (hasMore() && buffer[position] == wanted) {
      position++;
    }
  }

  private boolean hasMore() throws IOException {
    while (position == end) {
      try {
        end = in.read(buffer, 0, buffer.length);
        position = 0;
      } catch (FormatException e) {
        throw Problems.onLine(inLine ? number : nextNumber(), e);
      }
    }
    return end >= 0;
  }

  private int nextNumber() {
    return number == Integer.MAX_VALUE ? number : number + 1;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
