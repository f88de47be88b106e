package dev.lianliankan.text.internal;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.core.internal.Normalization;
import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a grid, which is its first row, or its size, or its title.
 *
 * @param fault why it cannot be a row
 */
record FirstLine(Line line, Row row, @Nullable FormatException fault) {
  private static final int MAX_WORDS_COMPARED = 64;

  /** Over compact rows, a line that has separators is no row. */
  static @Nullable FormatException faultOf(String line, Separator separator) {
    return separator == Separator.NONE && Chars.SEPARATORS.matchesAnyOf(Chars.strip(line))
        ? TextProblem.SEPARATORS_IN_FIRST_ROW.refusal()
        : null;
  }

  /** Whether this line stands above the other rows, rather than being one of them. */
  boolean isHeading(List<Row> rest, Separator separator, BoardHeaders headers) {
    if (rest.isEmpty()) {
      return false;
    }
    int width = rest.get(0).width();
    boolean inStep = fault == null && row.width() == width;
    int texts = Iterables.size(Iterables.filter(row.cells(), token -> !token.isBlank()));
    if (inStep && !(separator.isDelimiter() && texts == 1)) {
      return false;
    }
    if (!inStep && isSize(rest.size(), width)) {
      return true;
    }
    // Over ragged rows it is a title too, so that the rows which are wrong get the blame.
    return Chars.hasWord(line.text()) && !isMadeOfFaces(rest, separator, headers);
  }

  /** As in "3 4" or "4x3": rows and then columns, or width and then height. */
  private boolean isSize(int rows, int cols) {
    String text = Chars.SEPARATORS.trimAndCollapseFrom(line.text(), ' ');
    String by = "(?: ?[xX×*] ?| )0*+";
    return text.matches("0*+(?:" + rows + by + cols + "|" + cols + by + rows + ")");
  }

  private boolean isMadeOfFaces(List<Row> rest, Separator separator, BoardHeaders headers) {
    Set<String> own = new HashSet<>(List.of("", ".", "#", "-", "_"));
    Set<Token> tokens = new HashSet<>();
    rest.forEach(other -> tokens.addAll(other.cells()));
    for (Token token : tokens) {
      own.add(Normalization.composed(token.text));
      own.addAll(facesIn(token.text, headers));
    }
    Predicate<String> known = face -> own.contains(face) || headers.mentions(face);
    if (fault == null
        && Iterables.all(
            row.cells(), cell -> Iterables.all(facesIn(cell.text, headers), known::test))) {
      return true;
    }
    // It may be a row that was typed with other separators than the rest, or with none.
    List<String> words =
        Splitter.on(Chars.SEPARATORS)
            .omitEmptyStrings()
            .limit(MAX_WORDS_COMPARED)
            .splitToList(Chars.stripPadding(line.text()));
    boolean compact =
        separator == Separator.NONE || (words.size() == 1 && !separator.isDelimiter());
    List<String> faces = new ArrayList<>();
    words.forEach(word -> faces.addAll(compact ? Graphemes.split(word) : facesIn(word, headers)));
    return own.containsAll(Lists.transform(faces, Normalization::composed));
  }

  private static List<String> facesIn(String cell, BoardHeaders headers) {
    return headers.isPiece(cell)
        ? PieceText.facesIn(cell)
        : ImmutableList.of(Normalization.composed(cell));
  }
}
