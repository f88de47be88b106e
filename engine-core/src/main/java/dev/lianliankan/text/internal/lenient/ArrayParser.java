package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.core.Board;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Graphemes;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.Separator;
import dev.lianliankan.text.internal.TextNotice;
import dev.lianliankan.text.internal.canonical.Row;
import dev.lianliankan.text.internal.canonical.RowBuffer;
import dev.lianliankan.text.internal.canonical.TokenGrid;
import dev.lianliankan.text.internal.canonical.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one grid in nested brackets: a list of lists, or failing that rows in brackets of their
 * own, or a list of strings that are compact rows. After its first fault it ignores the rest.
 */
final class ArrayParser {
  private static final int DEEPEST = 16;
  private static final Set<String> RULE_KEYS = Set.of("turns", "border", "gravity");
  private static final String CURE =
      "Paste one array of rows, such as [[1, 0], [0, 1]]. A face that has a bracket goes in quotes.";

  private final Problems problems;
  private final List<Notice> notices;
  private final Tokens tokens = new Tokens();
  private final Deque<BracketScope> outer = new ArrayDeque<>();
  private BracketScope scope = new BracketScope(' ', 0, tokens);
  private @Nullable List<Row> grid;
  private final List<Row> stringLists = new ArrayList<>();
  private String lastValue = "";
  private int firstLine;
  private int line;
  private long heldCells;
  private boolean lineIsCode;
  private boolean failed;

  ArrayParser(Problems problems, List<Notice> notices) {
    this.problems = problems;
    this.notices = notices;
  }

  int line() {
    return line;
  }

  boolean isOpen() {
    return !failed && !outer.isEmpty();
  }

  /** Whether a # here would be a wall rather than a comment. */
  boolean expectsCell() {
    return isOpen() && !scope.hasLists && !scope.hasKeys && scope.line == line && outer.size() > 1;
  }

  void startLine(int number) {
    line = number;
    firstLine = firstLine == 0 ? number : firstLine;
    lineIsCode = false;
  }

  void endLine() {
    if (outer.isEmpty()) {
      if (scope.values.size() > 0 && !lineIsCode) {
        fail("This line is not part of the array above it.", CURE);
      }
      scope.values.truncate(0);
    }
  }

  void value(String text, boolean string) {
    lastValue = text;
    if (failed || scope.hasKeys) {
      return;
    }
    scope.values.cell(string && Chars.isBlank(text) ? "" : text, false);
    scope.hasBareValue |= !string;
    tokens.checkSize(line);
    if (scope.values.isTooWide()) {
      throw Limits.tooManyColumns(line);
    }
  }

  void punctuation(char c) {
    if (failed) {
      return;
    }
    int opener = "[{(".indexOf(c);
    if (opener >= 0) {
      open("]})".charAt(opener));
    } else if (c == ']' || c == '}' || c == ')') {
      close(c);
    } else if (Chars.isComma(c)) {
      comma();
    } else if (c == ':' || c == '=') {
      key();
    } else if (!outer.isEmpty()) {
      fail("A semicolon stands inside the brackets.", CURE);
    }
    lineIsCode |= !Chars.isComma(c);
  }

  private void comma() {
    boolean gap = scope.values.size() == scope.settled && !scope.hasLists && !scope.hasKeys;
    if (gap && !outer.isEmpty()) {
      scope.values.cell("", false);
    }
    scope.settled = outer.isEmpty() ? 0 : scope.values.size();
  }

  private void key() {
    if (outer.isEmpty()) {
      // What came before was a declaration, such as int map[3][4].
      scope.rows.clear();
      return;
    }
    scope.hasKeys = true;
    if (RULE_KEYS.contains(lastValue) && notices.size() < RULE_KEYS.size()) {
      notices.add(TextNotice.IGNORED_KEY.noticeAt(line, Quoting.show(lastValue)));
    }
  }

  private void open(char closer) {
    if (outer.size() == DEEPEST) {
      fail("The brackets are nested more than " + DEEPEST + " deep.", CURE);
      return;
    }
    BracketScope inner = new BracketScope(closer, line, tokens);
    inner.followsWord = scope.values.size() > scope.settled || outer.isEmpty();
    // Words just before a bracket are a type or a call, as in new int[] {1, 0}.
    scope.values.truncate(scope.settled);
    scope.hasLists = true;
    outer.push(scope);
    scope = inner;
  }

  private void close(char closer) {
    if (closer != scope.closer) {
      fail("The bracket " + closer + " closes nothing.", CURE);
      return;
    }
    BracketScope inner = scope;
    scope = outer.pop();
    if (inner.hasGrid || inner.hasKeys) {
      scope.hasGrid = true;
    } else if (!inner.rows.isEmpty()) {
      foundGrid(inner);
    } else if (inner.values.size() > 0 || !inner.followsWord) {
      foundRow(inner);
    }
  }

  private void foundGrid(BracketScope list) {
    scope.hasGrid = true;
    if (list.values.size() > 0) {
      fail("The array mixes rows with single values.", CURE);
    } else if (grid != null) {
      fail("There is more than one grid.", "Keep one, or give each a board: line.");
    } else {
      grid = list.rows;
    }
  }

  private void foundRow(BracketScope list) {
    Row row = list.values.take(list.line);
    if (!list.hasBareValue && row.cells.length > 1 && stringLists.size() < 2) {
      stringLists.add(row);
    }
    if (scope.hasKeys) {
      return;
    }
    heldCells += row.cells.length;
    if (scope.rows.size() == Board.MAX_SIDE || heldCells > 2L * Board.MAX_SIDE * Board.MAX_SIDE) {
      throw Limits.tooManyRows(line);
    }
    scope.rows.add(row);
  }

  void fail(String cause, String cure) {
    failAt(line, cause, cure);
  }

  private void failAt(int where, String cause, String cure) {
    if (!failed) {
      failed = true;
      problems.add(where, cause, cure);
    }
  }

  @Nullable TokenGrid finish(@Nullable String title) {
    if (!outer.isEmpty()) {
      failAt(scope.line, "A bracket is never closed.", "Close it with " + scope.closer + ".");
    }
    List<Row> rows = grid;
    if (rows == null) {
      List<Row> compact = scope.rows.size() <= 1 ? compactRows() : null;
      rows = compact == null ? scope.rows : compact;
    } else if (!scope.rows.isEmpty()) {
      failAt(scope.rows.get(0).line, "A row stands outside the array.", CURE);
    }
    if (rows.stream().allMatch(row -> row.cells.length == 0)) {
      failAt(firstLine, "There is no grid in these brackets.", CURE);
    }
    return failed ? null : new TokenGrid(tokens, rows, Separator.COMMAS, title);
  }

  /** The only list of strings as rows, if they are equally long and more than one character. */
  private @Nullable List<Row> compactRows() {
    if (stringLists.size() != 1) {
      return null;
    }
    Row strings = stringLists.get(0);
    List<Row> rows = new ArrayList<>();
    RowBuffer buffer = new RowBuffer(tokens);
    for (int token : strings.cells) {
      Graphemes.split(tokens.text(token), (cell, quoted) -> buffer.cell(Chars.strip(cell), false));
      rows.add(buffer.take(strings.line));
    }
    if (rows.get(0).cells.length < 2 || !TokenGrid.areOfOneWidth(rows)) {
      return null;
    }
    notices.add(TextNotice.STRINGS_AS_ROWS.noticeAt(strings.line));
    return rows;
  }
}
