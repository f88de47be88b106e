package dev.lianliankan.text.internal;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands between the cells of a line. The constants may be compared with {@code ==}. */
@Immutable
public final class Separator {
  public static final Separator TABS = new Separator("\t", '\t');
  public static final Separator COMMAS = new Separator(",", '，');
  public static final Separator SEMICOLONS = new Separator(";", '；');

  /** A run of any kinds of space. */
  public static final Separator SPACES = new Separator(" ", ' ');

  /** Nothing: each character, as a person sees it, is a cell. */
  public static final Separator NONE = new Separator("\n", '\n');

  /** What spreadsheets export, in order of preference. */
  public static final ImmutableList<Separator> DELIMITERS =
      ImmutableList.of(TABS, COMMAS, SEMICOLONS);

  /** Is given each cell of a line, without its quotes or the spaces round it. */
  public interface CellSink {
    void cell(String text, boolean quoted);
  }

  private final String text;
  private final char first;
  private final char fullWidth;

  private Separator(String text, char fullWidth) {
    this.text = text;
    this.first = text.charAt(0);
    this.fullWidth = fullWidth;
  }

  /** This text and no full-width form of it. A single space stands for {@link #SPACES}. */
  public static Separator exactly(String text) {
    return switch (text) {
      case "\t" -> TABS;
      case " " -> SPACES;
      default -> new Separator(text, text.charAt(0));
    };
  }

  /** The separator that a line such as Excel's {@code sep=;} declares, or null. */
  public static @Nullable Separator declaredOn(String line) {
    if (!line.startsWith("sep=") || line.length() < 5) {
      return null;
    }
    char c = line.charAt(4);
    boolean sign =
        c == '\t' || Chars.isComma(c) || Chars.isSemicolon(c) || "|:!$%&+/\\^~".indexOf(c) >= 0;
    return sign && line.length() == 5 ? exactly(String.valueOf(c)) : null;
  }

  public String text() {
    return text;
  }

  /** Whether a cell may be blank or hold spaces, as in a spreadsheet. */
  public boolean isDelimiter() {
    return this != SPACES && this != NONE;
  }

  public int countIn(String line) {
    int count = 0;
    for (int at = 0; at < line.length(); at++) {
      count += isAt(line, at) ? 1 : 0;
    }
    return count;
  }

  /** The separator's full-width form if the line has it, or else null. */
  public @Nullable String fullWidthIn(String line) {
    return fullWidth != first && line.indexOf(fullWidth) >= 0 ? String.valueOf(fullWidth) : null;
  }

  /** Whether the line ends inside a quoted cell. */
  boolean leavesQuoteOpen(String line) {
    if (line.indexOf('"') < 0) {
      return false;
    }
    try {
      split(line, (cell, quoted) -> {});
      return false;
    } catch (FormatException e) {
      return e.problems().get(0).code().equals(TextProblem.UNCLOSED_QUOTE.code());
    }
  }

  /** The cells of a line. Misplaced quotes give a format exception with no line. */
  public List<String> split(String line) {
    List<String> cells = new ArrayList<>();
    split(line, (cell, quoted) -> cells.add(cell));
    return cells;
  }

  /** The same, one at a time. */
  public void split(String line, CellSink sink) {
    split(line, false, sink);
  }

  /**
   * The same, perhaps with pieces. A cell such as {@code "a b"/c*}, of which only parts are quoted,
   * then keeps its quotes and counts as not quoted.
   */
  public void split(String line, boolean pieces, CellSink sink) {
    if (this == NONE) {
      Graphemes.split(Chars.strip(line), sink);
    } else if (this == SPACES && line.indexOf('"') < 0) {
      splitPlainWords(line, sink);
    } else if (this == SPACES) {
      for (int at = Chars.skipSpaces(line, 0); at < line.length(); ) {
        at = Chars.skipSpaces(line, readCell(line, at, pieces, sink));
      }
    } else {
      for (int at = 0; at <= line.length(); at += text.length()) {
        at = readCell(line, skipPadding(line, at), pieces, sink);
      }
    }
  }

  /** Nearly every canonical row. */
  private static void splitPlainWords(String line, CellSink sink) {
    for (int at = 0; at < line.length(); at++) {
      int start = at;
      while (at < line.length() && !Chars.isSpace(line.charAt(at))) {
        at++;
      }
      if (at > start) {
        sink.cell(line.substring(start, at), false);
      }
    }
  }

  /** Returns the index of the separator after the cell, or the length. */
  private int readCell(String line, int start, boolean pieces, CellSink sink) {
    if (start < line.length() && line.charAt(start) == '"') {
      StringBuilder cell = new StringBuilder();
      int end = skipPadding(line, Quoting.readClosed(line, start, cell));
      if (end == line.length() || isAt(line, end)) {
        sink.cell(cell.toString(), true);
        return end;
      }
      if (!pieces) {
        throw TextProblem.TEXT_AFTER_QUOTE.refusal(Quoting.show(cell.toString()));
      }
    }
    int at = start;
    while (at < line.length() && !isAt(line, at)) {
      boolean opens =
          pieces && line.charAt(at) == '"' && (at == start || line.charAt(at - 1) == '/');
      at = opens ? Quoting.readClosed(line, at, null) : at + 1;
    }
    String cell = line.substring(start, at);
    sink.cell(this == SPACES ? cell : Chars.strip(cell), false);
    return at;
  }

  private boolean isAt(String line, int at) {
    char c = line.charAt(at);
    if (this == SPACES) {
      return Chars.isSpace(c);
    }
    return (c == first || c == fullWidth) && (text.length() == 1 || line.startsWith(text, at));
  }

  private int skipPadding(String line, int from) {
    int at = from;
    while (at < line.length() && Chars.isSpace(line.charAt(at)) && !isAt(line, at)) {
      at++;
    }
    return at;
  }
}
