package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.internal.PaletteBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what each token of a grid means: empty, a wall, a tile or another piece. */
final class CellDecoder {
  private final Separator separator;
  private final List<Token> tokens;
  private final BoardHeaders headers;
  private final boolean layout;
  private final Problems problems;
  private boolean quotesMakeFaces = true;

  /** Judged at the first 0, so that a grid without one gets no notice. */
  private @Nullable Boolean zeroIsEmpty;

  CellDecoder(TokenGrid grid, BoardHeaders headers, boolean layout, Problems problems) {
    separator = grid.separator();
    tokens = grid.locateTokens();
    this.headers = headers;
    this.layout = layout;
    this.problems = problems;
  }

  /** Gives each token its code in the palette that is returned. */
  PaletteBuilder decode() {
    NumberCells numbers = new NumberCells(headers, problems);
    if (separator.isDelimiter()) {
      numbers.respell(tokens);
      quotesMakeFaces = separator != Separator.ARRAY && !quotesAllText();
    }
    PaletteBuilder palette = new PaletteBuilder();
    for (Token token : tokens) {
      problems.attempt(token.line, () -> token.code = palette.code(cellOf(token)));
    }
    boolean asWritten = separator == Separator.SPACES && !Boolean.TRUE.equals(zeroIsEmpty);
    numbers.reportNegatives(Iterables.filter(tokens, token -> !isLiteral(token)), asWritten);
    return palette;
  }

  private Cell cellOf(Token token) {
    String text = token.text;
    if (text.isEmpty()) {
      return Cell.empty();
    }
    Cell marked = isLiteral(token) ? null : emptyOrWall(text, token.line);
    if (marked != null) {
      return marked;
    }
    if (isPiece(token)) {
      return PieceText.read(text, word -> emptyOrWall(word, token.line) == null);
    }
    return Cell.tile(FaceText.read(text, token.quoted));
  }

  private boolean isLiteral(Token token) {
    return token.quoted && quotesMakeFaces;
  }

  private boolean isPiece(Token token) {
    // A string in an array may hold a quoted face, as in '"a b"'.
    boolean keepsQuotes = !token.quoted || separator == Separator.ARRAY;
    return headers.pieces
        && !isLiteral(token)
        && (PieceText.hasMark(token.text) || (token.text.startsWith("\"") && keepsQuotes));
  }

  private @Nullable Cell emptyOrWall(String text, int line) {
    if (headers.emptyMarks.contains(text)) {
      return Cell.empty();
    }
    if (isWall(text)) {
      return Cell.wall();
    }
    boolean empty =
        headers.emptyMarks.isEmpty()
            && (text.equals("0") ? isZeroEmpty(line) : isUsualEmptyMark(text));
    return empty ? Cell.empty() : null;
  }

  private boolean isWall(String text) {
    return headers.wallMarks.isEmpty() ? text.equals("#") : headers.wallMarks.contains(text);
  }

  private static boolean isUsualEmptyMark(String text) {
    return text.equals(".") || text.equals("-") || text.equals("_");
  }

  /** It is empty among whole numbers, and in a layout that is drawn in 0 and one other face. */
  private boolean isZeroEmpty(int line) {
    if (zeroIsEmpty == null) {
      List<String> faces = new ArrayList<>();
      for (Token token : tokens) {
        faces.addAll(isPiece(token) ? PieceText.facesIn(token.text) : List.of(token.text));
      }
      boolean blanks = faces.removeIf(String::isEmpty);
      zeroIsEmpty = Iterables.all(faces, Chars::isWholeNumber) || (layout && isMask(faces));
      if (!zeroIsEmpty || blanks) {
        problems.notice(line, zeroIsEmpty ? TextNotice.ZERO_IS_EMPTY : TextNotice.ZERO_IS_FACE);
      }
    }
    return zeroIsEmpty;
  }

  private boolean isMask(List<String> faces) {
    Set<String> others = new HashSet<>(faces);
    others.removeIf(face -> face.equals("0") || isWall(face));
    return others.size() == 1 && !isUsualEmptyMark(others.iterator().next());
  }

  /** Some spreadsheets quote all text, marks included, and then quotes say nothing. */
  private boolean quotesAllText() {
    return Iterables.all(
            tokens, token -> token.quoted || token.isBlank() || Chars.isWholeNumber(token.text))
        && Iterables.any(tokens, token -> token.quoted && !needsQuotes(token.text));
  }

  private boolean needsQuotes(String face) {
    return face.equals("0") || !FaceText.write(face, headers.pieces).equals(face);
  }
}
