package dev.lianliankan.text.internal;

import static com.google.common.base.Preconditions.checkNotNull;

import dev.lianliankan.text.FormatException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text, whatever ends them, without byte order marks. Bytes that are not text and a
 * line past its limit give a {@link FormatException} that names the line.
 *
 * <p>Most callers need only {@link #next}. Where a line may be huge, look at its {@link
 * #nextStart}, and then take either its {@link #whole} or each {@link #nextPiece}.
 */
public final class TextLines implements Closeable {
  private static final int START_LENGTH = 1 << 16;
  private static final int MOST_LINES_IN_QUOTES = 20;

  private final Reader in;
  private final char[] buffer = new char[8192];
  private int position;
  private int end;
  private boolean ended;
  private boolean afterCarriageReturn;
  private boolean inLine;
  private int number;
  private int length;

  private TextLines(Reader in) {
    this.in = checkNotNull(in);
  }

  /** The encoding is for bytes that have no byte order mark. */
  public static TextLines of(InputStream bytes, Charset encoding) {
    return new TextLines(new ByteText(checkNotNull(bytes), encoding));
  }

  public static TextLines of(Reader text) {
    return new TextLines(text);
  }

  /** The number of the line last begun, from 1. */
  public int number() {
    return number;
  }

  /** The next line, of at most {@link Limits#LINE} characters, or null at the end. */
  public @Nullable String next() throws IOException {
    String start = nextStart();
    return start == null ? null : whole(start);
  }

  /** The next line, or at least its first 65,536 characters, or null at the end. */
  public @Nullable String nextStart() throws IOException {
    if (afterCarriageReturn && hasMore() && buffer[position] == '\n') {
      position++;
    }
    afterCarriageReturn = false;
    if (!hasMore()) {
      return null;
    }
    if (buffer[position] == Chars.BYTE_ORDER_MARK) {
      position++;
    }
    number = nextNumber();
    inLine = true;
    length = 0;
    return extend(piece(), START_LENGTH);
  }

  /** More of the current line, or null at its end. */
  public @Nullable String nextPiece() throws IOException {
    if (length > Limits.STREAMED_LINE) {
      throw tooLong(Limits.STREAMED_LINE);
    }
    return inLine ? piece() : null;
  }

  /** Passes over what is left of the current line, without holding it. */
  public void skipRest() throws IOException {
    while (nextPiece() != null) {}
  }

  /** The current line, given its start. */
  public String whole(String start) throws IOException {
    String line = extend(start, Limits.LINE + 1);
    if (line.length() > Limits.LINE) {
      throw tooLong(Limits.LINE);
    }
    return line;
  }

  /**
   * The current line, and those that follow while a quoted cell goes on, as CSV allows. The
   * separator is null if it is not known yet.
   */
  public String record(String start, @Nullable Separator separator) throws IOException {
    int first = number;
    String record = whole(start);
    for (int count = 1; isLeftOpen(record, separator); count++) {
      String more = count < MOST_LINES_IN_QUOTES ? next() : null;
      if (more == null || record.length() + more.length() > Limits.LINE) {
        throw TextProblem.UNCLOSED_QUOTE.refusalAt(first);
      }
      record = record + "\n" + more;
    }
    return record;
  }

  private static boolean isLeftOpen(String record, @Nullable Separator separator) {
    return separator == null ? Quoting.isLeftOpen(record) : separator.leavesQuoteOpen(record);
  }

  private String extend(String start, int wanted) throws IOException {
    if (!inLine) {
      return start;
    }
    StringBuilder line = new StringBuilder(start);
    while (inLine && line.length() < wanted) {
      line.append(piece());
    }
    return line.toString();
  }

  private String piece() throws IOException {
    if (!hasMore()) {
      inLine = false;
      return "";
    }
    int start = position;
    int stop = lineEnd(buffer, start, end);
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

  private static int lineEnd(char[] chars, int from, int to) {
    for (int i = from; i < to; i++) {
      char c = chars[i];
      if (c <= '\r' && (c == '\n' || c == '\r' || c == 0)) {
        return i;
      }
    }
    return to;
  }

  private boolean hasMore() throws IOException {
    while (position == end && !ended) {
      try {
        int count = in.read(buffer, 0, buffer.length);
        ended = count < 0;
        position = 0;
        end = Math.max(count, 0);
      } catch (FormatException e) {
        throw Problems.onLine(inLine ? number : nextNumber(), e);
      }
    }
    return position < end;
  }

  private int nextNumber() {
    return number == Integer.MAX_VALUE ? number : number + 1;
  }

  private FormatException tooLong(int limit) {
    return TextProblem.LINE_TOO_LONG.refusalAt(number, limit);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
