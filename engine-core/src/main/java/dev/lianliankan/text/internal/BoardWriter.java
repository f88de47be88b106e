package dev.lianliankan.text.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.Codes;
import dev.lianliankan.core.internal.Grid;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.Storage;
import dev.lianliankan.text.RuleText;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes the canonical form. A null name or solution leaves its line out. */
public final class BoardWriter {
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

  /** A cell as a board with pieces spells it. */
  public static String format(Cell cell) {
    return PieceText.write(cell, face -> FaceText.write(face.text(), true));
  }

  public static void write(
      @Nullable String name, Board board, @Nullable List<Move> solution, Appendable out)
      throws IOException {
    if (name != null) {
      writeLine("board: " + Quoting.value(name), out);
    }
    boolean pieces = board.hasPieces();
    if (pieces) {
      writeLine("pieces: yes", out);
    }
    writeRules(board.rules(), pieces, out);
    writeRows(board, pieces, out);
    if (solution != null) {
      MoveText.write("solution", solution, out);
    }
  }

  /** Writes a header for each rule that is not classic. */
  public static void writeRules(Rules rules, Appendable out) throws IOException {
    writeRules(rules, false, out);
  }

  private static void writeRules(Rules rules, boolean pieces, Appendable out) throws IOException {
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
    if (rules.sliding()) {
      writeLine("sliding: yes", out);
    }
    for (Set<Face> group : rules.matching().groups()) {
      writeLine("group: " + words(group, pieces), out);
    }
    for (Matching.Pair pair : rules.matching().pairs()) {
      writeLine("pair: " + words(pair.left(), pieces) + " = " + words(pair.right(), pieces), out);
    }
  }

  private static void writeRows(Board board, boolean pieces, Appendable out) throws IOException {
    Grid grid = Storage.grid(board);
    Palette palette = Storage.palette(board);
    boolean numbers = palette.faces().contains(Face.of(0)) && isAllNumbers(grid, palette);
    Function<Face, String> words =
        face -> {
          String text = face.text();
          // In a single column, a bare word would read as a compact row.
          boolean misleads =
              (grid.cols() == 1 && !pieces && text.codePointCount(0, text.length()) > 1)
                  || (numbers && text.equals("0"));
          return misleads ? Quoting.quote(readable(face).text()) : word(face, pieces);
        };
    String[] byCode = new String[palette.size()];
    StringBuilder line = new StringBuilder();
    for (int row = 0; row < grid.rows(); row++) {
      line.setLength(0);
      for (int col = 0; col < grid.cols(); col++) {
        int code = grid.content(row, col);
        if (col > 0) {
          line.append(' ');
        }
        if (code == Codes.EMPTY) {
          line.append('.');
        } else if (code < 0 || palette.isStack(code)) {
          line.append(PieceText.write(palette.cell(code), words));
        } else {
          byCode[code] = byCode[code] == null ? words.apply(palette.face(code)) : byCode[code];
          line.append(byCode[code]);
        }
      }
      writeLine(line, out);
    }
  }

  /** Whether a plain 0 would read as empty. */
  private static boolean isAllNumbers(Grid grid, Palette palette) {
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        int code = grid.content(row, col);
        if (code == Codes.EMPTY || code == Codes.WALL) {
          return false;
        }
        for (int tile = Codes.thawed(code); tile >= 0; tile = palette.below(tile)) {
          if (!Chars.isWholeNumber(palette.face(tile).text())) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static String words(Set<Face> faces, boolean pieces) {
    return String.join(" ", Iterables.transform(faces, face -> word(face, pieces)));
  }

  private static String word(Face face, boolean pieces) {
    return FaceText.write(readable(face).text(), pieces);
  }

  private static Face readable(Face face) {
    checkArgument(
        !FaceText.hasTooManyMarks(face.text()),
        "A face has more than the %s accents on one letter that can be read back.",
        Limits.MARKS);
    return face;
  }

  private static void writeLine(CharSequence line, Appendable out) throws IOException {
    checkArgument(
        line.length() <= TextLines.MAX_LENGTH,
        "A line would be longer than the %s characters that can be read back.",
        TextLines.MAX_LENGTH);
    out.append(line).append('\n');
  }
}
