package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.FaceText;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.canonical.BoardHeaders;
import dev.lianliankan.text.internal.canonical.TokenGrid;
import dev.lianliankan.text.internal.canonical.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides for each token of a grid whether it is empty, a wall or a face. */
final class CellDecoder {
  private final Tokens tokens;
  private final BoardHeaders headers;
  private final List<String> notices;
  private final int[] firstLines;
  private final boolean quotesMakeFaces;
  private final List<Face> faces = new ArrayList<>();
  private final Map<Face, Integer> faceCodes = new HashMap<>();
  private final int[] codes;

  CellDecoder(TokenGrid grid, BoardHeaders headers, Problems problems, List<String> notices) {
    this.tokens = grid.tokens;
    this.headers = headers;
    this.notices = notices;
    firstLines = TokenGrid.firstLines(tokens, grid.rows);
    if (grid.separator.isDelimiter()) {
      NumberSpellings.unify(tokens, firstLines, headers, notices);
    }
    quotesMakeFaces = !grid.separator.isDelimiter() || !quotesAllText(tokens, firstLines);
    codes = new int[tokens.size()];
    for (int token = 0; token < codes.length; token++) {
      try {
        codes[token] = firstLines[token] == 0 ? Grid.EMPTY : meaningOf(token);
      } catch (FormatException e) {
        problems.add(firstLines[token], e);
      }
    }
  }

  /** For each token, its code in a {@link Grid}. */
  int[] codes() {
    return codes;
  }

  /** For each code from 0, its face. */
  List<Face> faces() {
    return faces;
  }

  private int meaningOf(int token) {
    String text = tokens.text(token);
    if (text.isEmpty()) {
      return Grid.EMPTY;
    }
    if (tokens.isQuoted(token) && quotesMakeFaces) {
      return codeOf(text);
    }
    if (headers.emptyMarks().contains(text)) {
      return Grid.EMPTY;
    }
    if (headers.wallMarks().isEmpty() ? text.equals("#") : headers.wallMarks().contains(text)) {
      return Grid.WALL;
    }
    if (headers.emptyMarks().isEmpty() && isEmptyByDefault(text, firstLines[token])) {
      return Grid.EMPTY;
    }
    if (!tokens.isQuoted(token) && hasControl(text)) {
      throw Problems.refusal(
          "The cell " + Quoting.show(text) + " holds a control character.",
          "Remove it, or write the cell as it is shown here.");
    }
    return codeOf(text);
  }

  private static boolean hasControl(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i)) && text.charAt(i) != '\t') {
        return true;
      }
    }
    return false;
  }

  private boolean isEmptyByDefault(String text, int line) {
    return switch (text) {
      case ".", "-", "_" -> true;
      case "0" -> isZeroEmpty(line);
      case "-1" ->
          throw Problems.refusal(
              "-1 may mean an empty cell or a face.",
              "If it is empty, add the header empty: -1 (or the option --empty=-1), and 0 is then"
                  + " a face. If it is a face, name the mark that is empty, as in empty: 0.");
      default -> false;
    };
  }

  private boolean isZeroEmpty(int line) {
    boolean numbers = true;
    boolean blanks = false;
    for (int token = 0; token < firstLines.length; token++) {
      String text = tokens.text(token);
      if (firstLines[token] != 0) {
        blanks |= text.isEmpty();
        numbers &= text.isEmpty() || Chars.isWholeNumber(text);
      }
    }
    if (!numbers) {
      notices.add(
          Problems.notice(
              line,
              "0 is taken as a face, since the grid has more than whole numbers. If it is an"
                  + " empty cell, add the header empty: 0"));
    } else if (blanks) {
      notices.add(
          Problems.notice(
              line, "0 is taken as empty, like the blank cells. If it is a face, add empty: ."));
    }
    return numbers;
  }

  private int codeOf(String text) {
    Face face = FaceText.read(text);
    Integer known = faceCodes.putIfAbsent(face, faces.size());
    if (known != null) {
      return known;
    }
    faces.add(face);
    return faces.size() - 1;
  }

  /** Some spreadsheets quote all text, marks included, and then quotes say nothing. */
  private static boolean quotesAllText(Tokens tokens, int[] firstLines) {
    boolean needless = false;
    for (int token = 0; token < firstLines.length; token++) {
      String text = tokens.text(token);
      if (firstLines[token] == 0 || text.isEmpty()) {
        continue;
      }
      if (tokens.isQuoted(token)) {
        needless |= !text.equals("0") && FaceText.write(text).equals(text);
      } else if (!Chars.isWholeNumber(text)) {
        return false;
      }
    }
    return needless;
  }
}
