package dev.lianliankan.text.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.PaletteBuilder;
import dev.lianliankan.text.BoardEntry;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board from its lines: comments, headers and rows in any form. A format that embeds
 * boards takes out its own headers and hands over every other line, blank ones too.
 *
 * <p>Faults go to the {@link Problems}. A board past the limits ends in a format exception.
 */
public final class BoardParser {
  /** The names of the format's headers, in lower case. */
  public static final Set<String> HEADERS = BoardHeaders.NAMES;

  private final ReadOptions options;
  private final Problems problems;
  private final int earlierProblems;

  private final XmlCheck xml = new XmlCheck();
  private final BoardHeaders headers;
  private final RowCollector rows;
  private final ArrayDetector form = new ArrayDetector();
  private final ArrayParser array = new ArrayParser();

  private @Nullable List<Move> solution;

  /** The first line that is a header or a row, or 0. */
  private int firstLine;

  public BoardParser(ReadOptions options, Problems problems) {
    this(options, problems, null);
  }

  private BoardParser(ReadOptions options, Problems problems, @Nullable Separator declared) {
    this.options = options;
    this.problems = problems;
    earlierProblems = problems.count();
    headers = new BoardHeaders(options, problems);
    rows = new RowCollector(options, declared, headers, problems);
  }

  /** The parser for the next board of the same text. */
  public BoardParser next() {
    return new BoardParser(options, problems, rows.declared());
  }

  /** Whether there has been a row, or the start of an array. */
  public boolean hasRows() {
    return form.isArray() || rows.hasText();
  }

  /** Whether this is the {@code board:} line of the next board. */
  public boolean endsBefore(String line) {
    Header header = firstLine == 0 ? null : headerOn(line);
    return header != null && header.name().equals("board");
  }

  /** Takes the current line of the text, and reads on if it goes on. */
  public void accept(String line, TextLines text) throws IOException {
    int number = text.number();
    if (isComment(line)) {
      rows.declare(Separator.declaredOn(line));
      return;
    }
    Header header = headerOn(line);
    if (!Chars.isBlank(line)) {
      firstLine = firstLine == 0 ? number : firstLine;
      if (header == null) {
        xml.accept(line, number);
        form.accept(line, rows.uncutLines(), headers.lineOf("board") == 0);
      }
    }
    String joined = line;
    if (header == null && !form.isSurelyArray()) {
      joined = text.joinQuoted(line, rows.given());
      header = joined.length() > line.length() ? headerOn(joined) : null;
    }
    if (header == null) {
      acceptCells(new Line(number, joined), text);
    } else {
      acceptHeader(header, text);
    }
  }

  /** Takes an earlier line that is no comment and no header. Its number counts from 1. */
  public void accept(String line, int number) throws IOException {
    acceptCells(new Line(number, line), null);
  }

  /** While an array may yet prove to be a spreadsheet, its lines are read in both ways. */
  private void acceptCells(Line line, @Nullable TextLines rest) throws IOException {
    if (form.isArray()) {
      array.read(new Cursor(line.text(), rest), line.number());
    }
    if (!form.isSurelyArray()) {
      rows.add(line);
    }
  }

  private void acceptHeader(Header header, TextLines text) throws IOException {
    if (header.name().equals("solution")) {
      List<Move> moves = MoveText.read(header, text, problems);
      solution = headers.isFirst("solution", text.number()) ? moves : solution;
    } else {
      text.requireWhole();
      headers.accept(header, text.number());
    }
  }

  private boolean isComment(String line) {
    // A row whose first cell is blank starts with its separator, which may be made of slashes.
    Separator given = rows.given();
    boolean row = given != null && given.text().startsWith("/") && line.startsWith(given.text());
    return Chars.isComment(line) && !row && !(form.isArray() && array.isOpen());
  }

  /** A word and a colon may also be the key of an object, or a cell and its separator. */
  private @Nullable Header headerOn(String line) {
    Header header = Header.parse(line, HEADERS);
    if (header == null || (form.isArray() && array.takesAsKey(header))) {
      return null;
    }
    Separator given = rows.given();
    boolean colons = given != null && Chars.COLONS.matchesAnyOf(given.text());
    return colons && !HEADERS.contains(header.name()) ? null : header;
  }

  /** Returns the rules of a text that has headers and needs no rows. */
  public Rules finishRules() {
    return headers.finish();
  }

  /**
   * Returns the board, or null after noting why there is none.
   *
   * @param number its name if it has no other
   * @param layout whether it is read as a {@linkplain ReadOptions#withLayout layout}
   */
  public @Nullable BoardEntry finish(long number, boolean layout) {
    Rules rules = headers.finish();
    if (!hasRows()) {
      problems.add(firstLine, firstLine == 0 ? TextProblem.NO_BOARD : TextProblem.NO_ROWS);
      return null;
    }
    TokenGrid grid = finishGrid();
    if (grid == null || grid.rows().isEmpty()) {
      return null;
    }
    grid.checkWidths(problems);
    PaletteBuilder palette = new CellDecoder(grid, headers, layout, problems).decode();
    if (problems.count() > earlierProblems) {
      return null;
    }
    Board board = grid.toBoard(palette.build(rules.matching()), rules);
    BoardEntry entry =
        BoardEntry.of(headers.name == null ? Long.toString(number) : headers.name, board);
    return solution == null ? entry : entry.withSolution(solution);
  }

  private @Nullable TokenGrid finishGrid() {
    try {
      if (form.isArray() && form.title() != null) {
        headers.takeTitle(form.title());
      }
      int width = options.width().orElse(0);
      TokenGrid grid = form.isArray() ? array.finish(width, problems) : rows.finish();
      return grid.rows().size() == 1 && width > 0
          ? new TokenGrid(grid.rows().get(0).cut(width), grid.separator())
          : grid;
    } catch (FormatException e) {
      problems.add(e);
      return null;
    }
  }
}
