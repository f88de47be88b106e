package dev.lianliankan.text.internal.lenient;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Separator;
import dev.lianliankan.text.internal.TextProblem;
import dev.lianliankan.text.internal.canonical.BoardHeaders;
import dev.lianliankan.text.internal.canonical.Row;
import dev.lianliankan.text.internal.canonical.RowBuffer;
import dev.lianliankan.text.internal.canonical.TokenGrid;
import dev.lianliankan.text.internal.canonical.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the lines of a grid into rows. It holds them until the separator is known: to the end of an
 * ordinary board, and for the first rows of a huge one.
 */
final class RowCollector {
  private static final int SAMPLE_CHARACTERS = 1 << 18;
  private static final int SAMPLE_LINES = 3;

  private final BoardHeaders headers;
  private final Problems problems;
  private final Tokens tokens = new Tokens();
  private final RowBuffer buffer = new RowBuffer(tokens);
  private final List<String> held = new ArrayList<>();
  private final List<Integer> heldNumbers = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private int heldCharacters;
  private boolean hasText;

  /** Whether a row has been split in a way that a later {@code pieces:} header would change. */
  private boolean splitAsClassic;

  private @Nullable Separator separator;
  private @Nullable FirstLine first;

  RowCollector(BoardHeaders headers, Problems problems) {
    this.headers = headers;
    this.problems = problems;
  }

  boolean hasText() {
    return hasText;
  }

  /** The lines so far, if they are few enough to be what stands above an array. */
  @Nullable List<String> preamble() {
    return separator == null && held.size() <= ArrayStart.MOST_LINES_ABOVE ? held : null;
  }

  int heldNumber(int index) {
    return heldNumbers.get(index);
  }

  /** Takes any line that is not a comment or a header. */
  void add(String line, int number) {
    boolean blank = Chars.isBlank(line);
    if (blank && line.indexOf('\t') < 0) {
      return;
    }
    hasText |= !blank;
    if (separator != null) {
      split(line, number, separator);
      return;
    }
    held.add(line);
    heldNumbers.add(number);
    heldCharacters += line.length();
    if (held.size() > 2 * Board.MAX_SIDE
        || (heldCharacters > SAMPLE_CHARACTERS && held.size() >= SAMPLE_LINES)) {
      splitHeld();
    }
  }

  /** Needs {@link #hasText}. */
  TokenGrid finish(List<Notice> notices) {
    Separator chosen = separator == null ? splitHeld() : separator;
    if (splitAsClassic && headers.hasPieces()) {
      problems.add(headers.lineOf("pieces"), TextProblem.LATE_PIECES);
    }
    String title = null;
    if (first != null) {
      if (headers.hasBoardLine() || !first.isHeading(tokens, rows, chosen, headers)) {
        first.addTo(rows, problems);
      } else {
        title = first.title(notices);
      }
    }
    if (rows.size() > Board.MAX_SIDE) {
      throw Limits.tooManyRows(rows.get(Board.MAX_SIDE).line);
    }
    return new TokenGrid(tokens, rows, chosen, title);
  }

  @CanIgnoreReturnValue
  private Separator splitHeld() {
    Separator chosen = SeparatorDetector.of(held, headers);
    separator = chosen;
    for (int i = 0; i < held.size(); i++) {
      split(held.get(i), heldNumbers.get(i), chosen);
    }
    held.clear();
    return chosen;
  }

  private void split(String line, int number, Separator by) {
    if (by != Separator.TABS && Chars.isBlank(line)) {
      return;
    }
    FormatException fault = null;
    try {
      by.split(line, headers.hasPieces(), buffer);
    } catch (FormatException e) {
      fault = e;
    }
    splitAsClassic |=
        !headers.hasPieces() && (by == Separator.NONE || line.contains("/\"") || fault != null);
    Row row = buffer.take(number);
    if (first == null) {
      first = new FirstLine(line, row, fault == null ? FirstLine.faultOf(line, by) : fault);
    } else if (fault != null) {
      problems.add(number, fault);
    } else if (rows.size() == Board.MAX_SIDE) {
      throw Limits.tooManyRows(number);
    } else {
      rows.add(row);
    }
  }
}
