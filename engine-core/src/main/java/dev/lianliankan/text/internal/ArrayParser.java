package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the tree of {@link Brackets} in JSON, Java, C or Python, a line at a time. It keeps only
 * tokens, since the text of a huge board may not fit in memory. After a fault it ignores the rest.
 */
final class ArrayParser {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_CELLS = Board.MAX_SIDE * Board.MAX_SIDE;

  /** Far more than a board has rows, since a map from Tiled also lists its objects. */
  private static final int MAX_BRACKETS = 1 << 18;

  private static final Set<String> SETTING_KEYS = ImmutableSet.of("width", "height", "encoding");
  private static final Set<String> RULE_KEYS =
      ImmutableSet.of("turns", "border", "gravity", "sliding");

  /** The keys that look like headers, each with its first line. */
  private final Map<String, Integer> ruleKeys = new LinkedHashMap<>();

  private final Token.Pool tokens = new Token.Pool();
  private Brackets current = new Brackets(null, ' ', 0);
  private final List<Brackets> statements = Lists.newArrayList(current);
  private String lastValue = "";
  private String lastOuterWord = "";
  private int firstLine;
  private int line;
  private int cellCount;
  private int bracketCount;
  private boolean inComment;
  private boolean lineIsCode;
  private @Nullable FormatException fault;

  boolean isOpen() {
    return fault == null && current.depth > 0;
  }

  /** Whether a word and a colon are the key of an object, rather than one of a board's headers. */
  boolean takesAsKey(Header header) {
    String rest = Chars.strip(header.rest());
    return isOpen()
        && (!BoardHeaders.NAMES.contains(header.name())
            || header.name().equals("pieces")
            || header.name().equals("sliding")
            || rest.endsWith(",")
            || CharMatcher.anyOf("[{('").indexIn(rest) == 0);
  }

  void read(Cursor code, int number) throws IOException {
    line = number;
    firstLine = firstLine == 0 ? number : firstLine;
    lineIsCode = false;
    StringBuilder word = new StringBuilder();
    for (char c = code.take(); c != Cursor.END && fault == null; c = code.take()) {
      if (inComment) {
        inComment = !(c == '*' && code.skip('/'));
      } else if ((c == '/' && code.skip('/'))
          || (c == '#' && word.length() == 0 && !expectsCell())) {
        break;
      } else if (c == '/' && code.skip('*')) {
        endWord(word);
        inComment = true;
      } else if ((c == '"' || c == '\'') && word.length() == 0) {
        readString(code, c);
      } else if (Chars.isSeparator(c) || "[]{}():=".indexOf(c) >= 0) {
        endWord(word);
        punctuation(c);
      } else {
        append(word, c);
      }
    }
    endWord(word);
    if (current.depth == 0 && !current.values.isEmpty()) {
      if (!lineIsCode) {
        fail(TextProblem.OUTSIDE_ARRAY.refusal());
      }
      current.values.clear();
    }
  }

  /** Whether a # here would be a wall rather than a comment. */
  private boolean expectsCell() {
    return current.isFlat() && !current.hasType && current.line == line && current.depth > 1;
  }

  private void append(StringBuilder text, char c) {
    if (text.append(c).length() > TextLines.MAX_LENGTH) {
      throw TextProblem.LINE_TOO_LONG.refusalAt(line, TextLines.MAX_LENGTH);
    }
  }

  private void readString(Cursor code, char quote) throws IOException {
    StringBuilder raw = new StringBuilder();
    for (char c = code.take(); c != quote; c = code.take()) {
      if (c == Cursor.END) {
        fail(TextProblem.UNCLOSED_STRING.refusal());
        return;
      }
      append(raw, c);
      if (c == '\\') {
        append(raw, code.take());
      }
    }
    String text = raw.toString();
    try {
      // Only a cell's escapes matter, not those in a path or a title under some other key.
      text = current.key == null && isOpen() ? StringEscapes.decode(text) : text;
    } catch (FormatException e) {
      fail(e);
    }
    value(text, true);
  }

  private void endWord(StringBuilder word) {
    if (word.length() > 0) {
      value(meaningOf(word.toString()), false);
      word.setLength(0);
    }
  }

  /** A null is a blank cell, false and true are 0 and 1, and 2.0 is 2. */
  private static String meaningOf(String word) {
    return switch (word) {
      case "null", "None", "NULL", "nil" -> "";
      case "false", "False" -> "0";
      case "true", "True" -> "1";
      default -> word.indexOf('.') < 0 ? word : NumberCells.plain(word);
    };
  }

  private void value(String text, boolean string) {
    lastValue = text;
    if (current.depth == 0 || current.key == null) {
      lastOuterWord = current.depth == 0 ? text : lastOuterWord;
      add(Chars.isBlank(text) ? "" : text, string);
    } else if (SETTING_KEYS.contains(current.key)) {
      current.settings.putIfAbsent(current.key, text);
    }
  }

  private void add(String value, boolean string) {
    current.add(tokens.get(value, string), line);
    tokens.checkSize(line);
    if (current.values.size() > MAX_CELLS) {
      throw Limits.tooManyColumns(line);
    }
    // Beside the largest board there is room for a second array as large, and for small ones.
    if (++cellCount > 3 * MAX_CELLS) {
      throw Limits.tooManyRows(line);
    }
  }

  private void punctuation(char c) {
    switch (c) {
      case '[', '{', '(' -> open("]})".charAt("[{(".indexOf(c)));
      case ']', '}', ')' -> close(c);
      case ':', '=' -> key();
      case ',', '，' -> comma();
      default -> {
        if (Chars.isSemicolon(c) && current.depth > 0) {
          fail(TextProblem.SEMICOLON_IN_ARRAY.refusal());
        }
      }
    }
    lineIsCode |= !Chars.isComma(c) && !Chars.isSpace(c);
  }

  private void comma() {
    if (current.isFlat()
        && !current.hasType
        && current.values.size() == current.valuesBeforeComma) {
      add("", false);
    }
    current.valuesBeforeComma = current.depth == 0 ? 0 : current.values.size();
  }

  private void key() {
    if (current.depth > 0) {
      // One list before a key is an argument, as in array([1, 0], dtype=int). Several are rows with
      // a typo, and none is the board.
      if (current.key == null
          && Iterables.size(Iterables.filter(current.children, Brackets::isFlat)) > 1) {
        current.children.removeIf(Brackets::isFlat);
      }
      current.key = lastValue;
      if (RULE_KEYS.contains(lastValue)) {
        ruleKeys.putIfAbsent(lastValue, line);
      }
      return;
    }
    // The sizes in a declaration, such as int map[3][4], are no rows.
    current.children.removeIf(
        size -> size.isFlat() && size.line == line && size.values.size() <= 1);
    enter(null, ' ');
    current.key = lastOuterWord;
    statements.add(current);
  }

  private void open(char closer) {
    boolean followsWord = current.values.size() > current.valuesBeforeComma || current.depth == 0;
    // Words just before a bracket are a type or a call, as in new int[] {1, 0}.
    current.values.subList(current.valuesBeforeComma, current.values.size()).clear();
    enter(current, closer);
    current.followsWord = followsWord;
    if (current.depth > MAX_DEPTH) {
      fail(TextProblem.NESTED_TOO_DEEP.refusal(MAX_DEPTH));
    }
  }

  private void enter(@Nullable Brackets outer, char closer) {
    if (++bracketCount > MAX_BRACKETS) {
      throw Limits.tooManyRows(line);
    }
    current = new Brackets(outer, closer, line);
  }

  private void close(char closer) {
    Brackets inner = current;
    if (closer != inner.closer || inner.outer == null) {
      fail(TextProblem.STRAY_BRACKET.refusal(closer));
      return;
    }
    current = inner.outer;
    if (inner.followsWord && inner.isFlat() && inner.values.isEmpty()) {
      current.hasType = true;
    } else {
      current.children.add(inner);
    }
  }

  /** Keeps the first refusal, as being on the current line. */
  private void fail(FormatException refusal) {
    fault = fault == null ? Problems.onLine(line, refusal) : fault;
  }

  /** The width is that of the options, or 0. A fault is a format exception. */
  TokenGrid finish(int width, Problems problems) {
    if (fault != null) {
      throw fault;
    }
    if (current.depth > 0) {
      throw TextProblem.UNCLOSED_BRACKET.refusalAt(current.line, current.closer);
    }

    ruleKeys.forEach((key, at) -> problems.notice(at, TextNotice.IGNORED_KEY, Quoting.show(key)));
    List<Row> rows = new ArrayChoice(width, tokens, problems).among(statements);
    if (Iterables.all(rows, row -> row.width() == 0)) {
      throw TextProblem.NO_GRID.refusalAt(firstLine);
    }
    return new TokenGrid(rows, Separator.ARRAY);
  }
}
