package dev.lianliankan.text.internal;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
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

  private final ReadOptions options;
  private final BoardHeaders headers;
  private final Problems problems;

  private final Token.Pool tokens = new Token.Pool();
  private final List<Line> held = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final RowNotices rowNotices = new RowNotices();
  private int heldCharacters;
  private boolean hasText;

  /** Whether a row has been cut in a way that a later {@code pieces:} header would change. */
  private boolean cutWithoutPieces;

  private @Nullable Separator given;
  private @Nullable Separator declared;
  private @Nullable Separator separator;
  private @Nullable FirstLine first;

  RowCollector(
      ReadOptions options, @Nullable Separator declared, BoardHeaders headers, Problems problems) {
    this.options = options;
    this.declared = declared;
    this.headers = headers;
    this.problems = problems;
    given = options.separator().map(Separator::exactly).orElse(null);
  }

  /** The separator of the options or of this board's declaration. */
  @Nullable Separator given() {
    return given;
  }

  /** The last separator that the text declared. A later board takes it if its rows hold it. */
  @Nullable Separator declared() {
    return declared;
  }

  void declare(@Nullable Separator named) {
    if (named != null) {
      declared = named;
      given = options.separator().isPresent() || hasText ? given : named;
    }
  }

  boolean hasText() {
    return hasText;
  }

  /** The lines so far, or null if their separator is known, and so no array can follow. */
  @Nullable List<Line> uncutLines() {
    return given == null && separator == null ? held : null;
  }

  /** Takes any line that is not a comment or a header. */
  void add(Line line) {
    boolean blank = Chars.isBlank(line.text());
    if (blank && line.text().indexOf('\t') < 0) {
      return;
    }
    hasText |= !blank;
    if (separator != null) {
      cut(line, separator);
      return;
    }
    held.add(line);
    heldCharacters += line.text().length();
    if (held.size() > 2 * Board.MAX_SIDE
        || (heldCharacters > SAMPLE_CHARACTERS && held.size() >= SAMPLE_LINES)) {
      cutHeld(choose());
    }
  }

  /** Needs {@link #hasText}. */
  TokenGrid finish() {
    Separator chosen = separator == null ? choose() : separator;
    cutHeld(chosen);
    if (cutWithoutPieces && headers.pieces) {
      problems.add(headers.lineOf("pieces"), TextProblem.LATE_PIECES);
    }
    FirstLine top = requireNonNull(first);
    boolean heading = headers.lineOf("board") == 0 && top.isHeading(rows, chosen, headers);
    boolean titled = heading && Chars.hasWord(top.line().text());
    if (titled) {
      headers.takeTitle(top.line());
    } else if (!heading) {
      addRow(0, top.line(), top.row(), top.fault(), chosen);
    }
    TokenGrid grid = new TokenGrid(rows, chosen);
    rowNotices.addTo(problems, grid, titled, given != null);
    return grid;
  }

  private Separator choose() {
    if (given != null) {
      return given;
    }
    List<String> masked = new ArrayList<>();
    held.forEach(line -> masked.add(Quoting.maskQuoted(line.text())));
    return declared != null && declared.countIn(masked.get(masked.size() - 1)) > 0
        ? declared
        : GridSeparators.detect(masked, headers);
  }

  private void cutHeld(Separator chosen) {
    separator = chosen;
    held.forEach(line -> cut(line, chosen));
    held.clear();
  }

  private void cut(Line line, Separator by) {
    String text = line.text();
    if (by != Separator.TABS && Chars.isBlank(text)) {
      return;
    }
    FormatException fault = null;
    Row row = new Row(line.number(), new ArrayList<>(rows.isEmpty() ? 0 : rows.get(0).width()));
    try {
      by.split(text, headers.pieces, (cell, quoted) -> row.cells().add(tokens.get(cell, quoted)));
    } catch (FormatException e) {
      fault = e;
    }
    tokens.checkSize(line.number());
    cutWithoutPieces |=
        !headers.pieces && (by == Separator.NONE || text.contains("/\"") || fault != null);
    // With a width, a board on one line, perhaps under a title, is cut into rows later.
    if (!options.width().isPresent() || !rows.isEmpty()) {
      row.checkWidth();
    }
    if (first == null) {
      first = new FirstLine(line, row, fault == null ? FirstLine.faultOf(text, by) : fault);
    } else {
      addRow(rows.size(), line, row, fault, by);
    }
  }

  private void addRow(
      int index, Line line, Row row, @Nullable FormatException fault, Separator by) {
    if (fault != null) {
      problems.add(line.number(), fault);
      return;
    }
    rows.add(index, row);
    rowNotices.inspect(line, by);
    if (rows.size() > Board.MAX_SIDE) {
      throw Limits.tooManyRows(rows.get(rows.size() - 1).line());
    }
  }
}
