package dev.lianliankan.text.internal.canonical;

import static com.google.common.base.Preconditions.checkArgument;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.BoardAccess;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.text.RuleText;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.FaceText;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes the canonical form. A null name or solution leaves its line out. */
public final class BoardWriter {
  private static final int PIECE = 8192;

  private BoardWriter() {}

  public static String format(@Nullable String name, Board board, @Nullable List<Move> solution) {
    StringBuilder text = new StringBuilder();
    try {
      write(name, board, solution, text);
    } catch (IOException e) {
      throw new AssertionError("A string cannot fail to be written.", e);
    }
    return text.toString();
  }

  public static void write(
      @Nullable String name, Board board, @Nullable List<Move> solution, Appendable out)
      throws IOException {
    if (name != null) {
      writeLine("board: " + Quoting.value(name), out);
    }
    writeRules(board.rules(), out);
    writeRows(board, out);
    if (solution != null) {
      writeMoves("solution", solution, out);
    }
  }

  /** Writes a header for each rule that is not classic. */
  public static void writeRules(Rules rules, Appendable out) throws IOException {
    Rules classic = Rules.classic();
    if (rules.turns() != classic.turns()) {
      writeLine("turns: " + RuleText.formatTurns(rules.turns()), out);
    }
    if (rules.border() != classic.border()) {
      writeLine("border: " + rules.border().keyword(), out);
    }
    if (rules.gravity() != classic.gravity()) {
      writeLine("gravity: " + rules.gravity().keyword(), out);
    }
    for (Set<Face> group : rules.matching().groups()) {
      writeLine("group: " + words(group), out);
    }
    for (Matching.Pair pair : rules.matching().pairs()) {
      writeLine("pair: " + words(pair.left()) + " = " + words(pair.right()), out);
    }
  }

  /** Writes a header whose value {@link MoveScanner} reads. */
  public static void writeMoves(String header, List<Move> moves, Appendable out)
      throws IOException {
    StringBuilder piece = new StringBuilder(header).append(':');
    String before = " ";
    for (Move move : moves) {
      appendCell(piece.append(before), move.first());
      appendCell(piece.append(' '), move.second());
      before = ", ";
      if (piece.length() >= PIECE) {
        out.append(piece);
        piece.setLength(0);
      }
    }
    out.append(piece.append('\n'));
  }

  private static void appendCell(StringBuilder text, Position cell) {
    text.append(cell.row() + 1L).append(' ').append(cell.col() + 1L);
  }

  private static void writeRows(Board board, Appendable out) throws IOException {
    Grid grid = BoardAccess.get().grid(board);
    String[] words = wordsByCode(board, grid);
    StringBuilder line = new StringBuilder();
    for (int row = 0; row < grid.rows(); row++) {
      line.setLength(0);
      for (int col = 0; col < grid.cols(); col++) {
        int code = grid.code(row, col);
        if (col > 0) {
          line.append(' ');
        }
        line.append(code == Grid.EMPTY ? "." : code == Grid.WALL ? "#" : words[code]);
      }
      writeLine(line, out);
    }
  }

  private static String[] wordsByCode(Board board, Grid grid) {
    Palette palette = BoardAccess.get().palette(board);
    String[] words = new String[palette.size()];
    for (int code = 0; code < words.length; code++) {
      String text = textOf(palette.face(code));
      // In a single column, a bare word would read as a compact row.
      boolean misleads =
          (grid.cols() == 1 && text.codePointCount(0, text.length()) > 1)
              || (text.equals("0") && isAllNumbers(grid, palette));
      words[code] = misleads ? Quoting.quote(text) : FaceText.write(text);
    }
    return words;
  }

  private static boolean isAllNumbers(Grid grid, Palette palette) {
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        int code = grid.code(row, col);
        if (code < 0 || !Chars.isWholeNumber(palette.face(code).text())) {
          return false;
        }
      }
    }
    return true;
  }

  private static String words(Set<Face> faces) {
    StringJoiner words = new StringJoiner(" ");
    for (Face face : faces) {
      words.add(FaceText.write(textOf(face)));
    }
    return words.toString();
  }

  private static String textOf(Face face) {
    checkArgument(
        !FaceText.hasTooManyMarks(face.text()),
        "A face has more than the %s accents on one letter that can be read back.",
        Limits.MARKS);
    return face.text();
  }

  private static void writeLine(CharSequence line, Appendable out) throws IOException {
    checkArgument(
        line.length() <= Limits.LINE,
        "A line would be longer than the %s characters that can be read back.",
        Limits.LINE);
    out.append(line).append('\n');
  }
}
