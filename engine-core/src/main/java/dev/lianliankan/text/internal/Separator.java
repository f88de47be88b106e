package dev.lianliankan.text.internal;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands between the cells of a line, in a board or a word list. The constants may be compared
 * with {@code ==}.
 */
@Immutable
final class Separator {
  static final Separator TABS = exported("tab", "\t");
  static final Separator COMMAS = exported("comma", ",", "，");
  static final Separator SEMICOLONS = exported("semicolon", ";", "；");

  /** For word lists in which the full-width forms are part of a translation. */
  static final Separator ASCII_COMMAS = typed("comma", ",");

  static final Separator ASCII_SEMICOLONS = exported("semicolon", ";");

  /** A run of any kinds of space. */
  static final Separator SPACES = exported("space", " ");

  /** Nothing: each character, as a person sees it, is a cell. */
  static final Separator NONE = exported("nothing", "\n");

  /** The commas and brackets of an array, which only {@link ArrayParser} can cut. */
  static final Separator ARRAY = exported("array", "[]");

  /** The brackets of a {@link PhoneticLine}. */
  static final Separator PHONETIC = typed("phonetic", "[...]");

  /** The bars of a {@link MarkdownTable}, less the outer ones. */
  static final Separator TABLE = typed("bar", "|");

  /** What spreadsheets export, in order of preference. */
  static final ImmutableList<Separator> DELIMITERS = ImmutableList.of(TABS, COMMAS, SEMICOLONS);

  /** Is given each cell of a line, without its quotes or the spaces round it. */
  interface CellSink {
    void cell(String text, boolean quoted);
  }

  /** Its name in a notice. */
  final String keyword;

  /** Its spellings, the usual one first. */
  private final ImmutableList<String> signs;

  /** Every sign starts with one of these, which rules out most places at once. */
  private final char initial;

  private final char otherInitial;

  /** Whether people type it, and so do not keep to the rules of CSV for quotes and blank cells. */
  private final boolean typed;

  private Separator(String keyword, boolean typed, String... signs) {
    this.keyword = keyword;
    this.typed = typed;
    this.signs = ImmutableList.copyOf(signs);
    initial = signs[0].charAt(0);
    otherInitial = signs[signs.length - 1].charAt(0);
  }

  private static Separator exported(String keyword, String... signs) {
    return new Separator(keyword, false, signs);
  }

  static Separator typed(String keyword, String... signs) {
    return new Separator(keyword, true, signs);
  }

  /** This text and no full-width form of it. A single space stands for {@link #SPACES}. */
  static Separator exactly(String text) {
    return switch (text) {
      case "\t" -> TABS;
      case " " -> SPACES;
      default -> exported("separator", text);
    };
  }

  /** The separator that a line such as Excel's {@code sep=;} declares, or null. */
  static @Nullable Separator declaredOn(String line) {
    boolean declares =
        line.length() == 5
            && line.startsWith("sep=")
            && "\t,，;；|:!$%&+/\\^~".indexOf(line.charAt(4)) >= 0;
    return declares ? exactly(line.substring(4)) : null;
  }

  /** Whether the line ends inside a quoted cell. */
  boolean leavesQuoteOpen(String line) {
    try {
      split(line, false, (cell, quoted) -> {});
      return false;
    } catch (FormatException e) {
      return e.problems().get(0).code().equals(TextProblem.UNCLOSED_QUOTE.code());
    }
  }

  /** Its usual spelling. */
  String text() {
    return signs.get(0);
  }

  /** Its full-width spelling, or null. */
  @Nullable String fullWidth() {
    return signs.size() > 1 ? signs.get(1) : null;
  }

  /** Whether a cell may be blank or hold spaces, as in a spreadsheet. */
  boolean isDelimiter() {
    return this != SPACES && this != NONE;
  }

  int countIn(String line) {
    int count = 0;
    for (int at = 0; at < line.length(); at++) {
      count += lengthAt(line, at) > 0 ? 1 : 0;
    }
    return count;
  }

  /** The words of a header, between spaces or, as people also list them, between commas. */
  static List<String> words(String value) {
    String list = Chars.stripPadding(value);
    String masked = Quoting.maskQuoted(list);
    boolean commas =
        COMMAS.countIn(masked) > 0
            && (SPACES.countIn(masked) == 0 || masked.contains(", ") || masked.contains("，"));
    return (commas ? COMMAS : SPACES).split(list);
  }

  /** The cells of a line. Misplaced quotes give a format exception with no line. */
  List<String> split(String line) {
    List<String> cells = new ArrayList<>();
    split(line, false, (cell, quoted) -> cells.add(cell));
    return cells;
  }

  /**
   * The same, one at a time. With pieces, a cell such as {@code "a b"/c*}, of which only parts are
   * quoted, keeps its quotes and counts as not quoted.
   */
  void split(String line, boolean pieces, CellSink sink) {
    if (this == NONE) {
      Graphemes.cells(Chars.strip(line), sink);
    } else if (this == PHONETIC) {
      PhoneticLine.cells(line).forEach(cell -> sink.cell(cell, false));
    } else if (this == TABLE) {
      MarkdownTable.split(line, sink);
    } else if (this == SPACES && line.indexOf('"') < 0) {
      splitPlainWords(line, sink);
    } else {
      for (int at = 0; at <= line.length(); ) {
        int start = typed || this == SPACES ? Chars.skipSpaces(line, at) : skipPadding(line, at);
        if (this == SPACES && start == line.length()) {
          return;
        }
        int end = readCell(line, start, pieces, sink);
        at = end + (end < line.length() ? lengthAt(line, end) : 1);
      }
    }
  }

  /** The fast path for nearly every row that the engine writes. */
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
    int at = start;
    if (start < line.length() && line.charAt(start) == '"') {
      StringBuilder cell = new StringBuilder();
      at = skipPadding(line, Quoting.readClosed(line, start, cell));
      if (at == line.length() || lengthAt(line, at) > 0) {
        sink.cell(cell.toString(), true);
        return at;
      }
      if (!pieces && !typed) {
        throw TextProblem.TEXT_AFTER_QUOTE.refusal(Quoting.show(cell.toString()));
      }
    }
    while (at < line.length() && lengthAt(line, at) == 0) {
      boolean opens = pieces && line.charAt(at) == '"' && line.charAt(at - 1) == '/';
      at = opens ? Quoting.readClosed(line, at, new StringBuilder()) : at + 1;
    }
    sink.cell(Chars.strip(line.substring(start, at)), false);
    return at;
  }

  /** The length of the sign that stands at this index, or 0. */
  private int lengthAt(String line, int at) {
    char c = line.charAt(at);
    if (this == SPACES) {
      return Chars.isSpace(c) ? 1 : 0;
    }
    if (c != initial && c != otherInitial) {
      return 0;
    }
    for (int i = 0; i < signs.size(); i++) {
      if (line.startsWith(signs.get(i), at)) {
        return signs.get(i).length();
      }
    }
    return 0;
  }

  private int skipPadding(String line, int from) {
    int at = from;
    while (at < line.length() && Chars.isSpace(line.charAt(at)) && lengthAt(line, at) == 0) {
      at++;
    }
    return at;
  }
}
