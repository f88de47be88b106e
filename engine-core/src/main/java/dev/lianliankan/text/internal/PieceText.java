package dev.lianliankan.text.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Face;
import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A cell under {@code pieces: yes}: {@code A/B**}, {@code *}, {@code @} or {@code ~}. */
public final class PieceText {
  private static final CharMatcher MARKS = CharMatcher.anyOf("/*@~");
  private static final Separator SLASH = Separator.typed("slash", "/");

  private PieceText() {}

  public static boolean hasMark(String text) {
    return MARKS.matchesAnyOf(text);
  }

  static String write(Cell cell, Function<Face, String> words) {
    if (cell.kind() != Cell.Kind.TILES) {
      return cell.toString();
    }
    List<String> stack = Lists.transform(cell.faces(), words::apply);
    return String.join("/", stack) + Strings.repeat("*", cell.ice());
  }

  /**
   * Reads a cell that still has its quotes. A fault is a format exception with no line.
   *
   * @param isFace whether a word without quotes is a face, and not the mark for empty or a wall
   */
  static Cell read(String text, Predicate<String> isFace) {
    if (text.equals("@")) {
      return Cell.stone();
    }
    if (text.equals("~")) {
      return Cell.gap();
    }
    String stack = CharMatcher.is('*').trimTrailingFrom(text);
    int ice = text.length() - stack.length();
    if (ice > Cell.MAX_ICE) {
      throw TextProblem.ICE_TOO_THICK.refusal(Quoting.show(text), Cell.MAX_ICE);
    }
    if (stack.isEmpty()) {
      return Cell.crate(ice);
    }
    List<Face> faces = new ArrayList<>();
    SLASH.split(
        stack,
        false,
        (word, quoted) -> {
          if (faces.size() == Cell.MAX_STACK) {
            throw TextProblem.STACK_TOO_HIGH.refusal(Quoting.show(text), Cell.MAX_STACK);
          }
          if (word.isEmpty() || (!quoted && (hasMark(word) || word.startsWith("\"")))) {
            throw TextProblem.BAD_PIECE.refusal(Quoting.show(text));
          }
          if (!quoted && !isFace.test(word)) {
            throw TextProblem.NOT_A_TILE.refusal(Quoting.show(text), Quoting.show(word));
          }
          faces.add(FaceText.read(word, quoted));
        });
    return Cell.stack(faces).withIce(ice);
  }

  /** The texts of the faces in a cell, or the cell itself if it is malformed. */
  static List<String> facesIn(String text) {
    try {
      return Lists.transform(read(text, word -> true).faces(), Face::text);
    } catch (FormatException e) {
      return List.of(text);
    }
  }
}
