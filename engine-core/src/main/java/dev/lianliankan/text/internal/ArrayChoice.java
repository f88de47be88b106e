package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the board among the arrays of pasted code or of a JSON object, such as a map from the
 * editor Tiled. No array as large as the board is left out without a word.
 */
final class ArrayChoice {
  /** What an array is, from the likeliest to be the board. */
  private enum Kind {
    /** A list of lists. */
    NESTED,
    /** Lists in no outer brackets: several are rows, and one is a flat array. */
    BARE,
    /** A flat array under the key "data", where Tiled has a layer's cells. */
    LAYER,
    /** Equally long strings in an object, which are compact rows. */
    STRINGS,
    /** A flat array in an object that the given width cuts into several rows. */
    SEVERAL_ROWS,
    /** The same, but into one. */
    ONE_ROW,
    OTHER
  }

  /** It has one row if it is flat. Its size is in cells. */
  private record Candidate(Kind kind, Brackets first, List<Row> rows, long size) {
    String name() {
      return Quoting.show(first.name);
    }
  }

  private static final Comparator<Candidate> LIKELIEST_FIRST =
      Comparator.comparing(Candidate::kind)
          .thenComparing(each -> -each.size())
          .thenComparing(each -> each.first().line);

  /** Bounds the notices about an object with very many arrays. */
  private static final int MAX_COMPARED = 20;

  private final int width;
  private final Token.Pool tokens;
  private final Problems problems;
  private final List<Candidate> candidates = new ArrayList<>();

  /** An object that says its data is in base64. */
  private @Nullable Brackets base64;

  /**
   * The width is that of the options, or 0. With one, a flat array is left to the caller to cut.
   */
  ArrayChoice(int width, Token.Pool tokens, Problems problems) {
    this.width = width;
    this.tokens = tokens;
    this.problems = problems;
  }

  /** The rows of the board, or none. A doubt is a format exception. */
  List<Row> among(List<Brackets> statements) {
    statements.forEach(this::collect);
    if (base64 != null && (candidates.isEmpty() || base64.isUnder("layers"))) {
      throw TextProblem.TILED_BASE64.refusalAt(base64.line);
    }
    if (candidates.isEmpty()) {
      return List.of();
    }
    candidates.sort(LIKELIEST_FIRST);
    Candidate best = candidates.get(0);
    if (best.kind() == Kind.LAYER && best.first().isUnder("chunks")) {
      throw TextProblem.TILED_CHUNKS.refusalAt(best.first().line);
    }
    candidates
        .subList(1, Math.min(candidates.size(), MAX_COMPARED))
        .forEach(other -> leaveOut(other, best));
    List<Row> rows = best.rows();
    return switch (best.kind()) {
      case NESTED -> rows;
      case STRINGS -> compactRows(rows.get(0));
      case BARE -> rows.size() > 1 || width > 0 ? rows : asTyped(best.first(), rows.get(0));
      case LAYER, SEVERAL_ROWS, ONE_ROW, OTHER -> {
        checkWidth(best);
        yield rows;
      }
    };
  }

  /** Finds the candidates in a tree, and returns whether one of them is a list of lists. */
  @CanIgnoreReturnValue
  private boolean collect(Brackets tree) {
    base64 = "base64".equals(tree.settings.get("encoding")) ? tree : base64;
    List<Brackets> lists = new ArrayList<>();
    boolean hasGrid = false;
    for (Brackets child : tree.children) {
      if (child.isFlat()) {
        lists.add(child);
      } else {
        hasGrid |= collect(child);
      }
    }
    if (lists.isEmpty()) {
      return hasGrid;
    }
    if (tree.depth == 0) {
      if (hasGrid) {
        throw TextProblem.OUTSIDE_ARRAY.refusalAt(lists.get(0).line);
      }
      add(Kind.BARE, lists, 1);
    } else if (tree.key != null) {
      lists.forEach(this::addMember);
    } else if (lists.size() == tree.children.size()) {
      if (!tree.values.isEmpty()) {
        throw TextProblem.MIXED_ARRAY.refusalAt(tree.lastValueLine);
      }
      // The parentheses of a call, as in array([1, 0]), do not make a list a row.
      add(tree.closer == ')' && lists.size() == 1 ? Kind.BARE : Kind.NESTED, lists, 1);
      return true;
    }
    return hasGrid;
  }

  /** Takes a flat list in an object, or in a call with named arguments. */
  private void addMember(Brackets list) {
    int length = list.values.size();
    if (length == 0 || list.isUnder("tilesets")) {
      return;
    }
    int compactWidth = compactWidth(list);
    if (compactWidth > 0 && width == 0) {
      add(Kind.STRINGS, List.of(list), compactWidth);
    } else if (list.name.equals("data")) {
      add(Kind.LAYER, List.of(list), 1);
    } else if (width > 0 && length % width == 0) {
      add(length > width ? Kind.SEVERAL_ROWS : Kind.ONE_ROW, List.of(list), 1);
    } else {
      add(Kind.OTHER, List.of(list), Math.max(compactWidth, 1));
    }
  }

  private void add(Kind kind, List<Brackets> lists, long cellsPerValue) {
    List<Row> rows = Lists.transform(lists, list -> new Row(list.line, list.values));
    long size = 0;
    for (Row row : rows) {
      size += cellsPerValue * row.width();
    }
    candidates.add(new Candidate(kind, lists.get(0), rows, size));
  }

  private void leaveOut(Candidate other, Candidate best) {
    boolean large = other.size() >= best.size();
    // A short list beside a bare array is some other variable, such as the size.
    boolean alike =
        other.kind() == best.kind()
            && best.kind() != Kind.OTHER
            && (large || best.kind() != Kind.BARE);
    // As many strings of uneven lengths may be the board with a mistake in it.
    boolean asManyStrings =
        best.kind() == Kind.STRINGS
            && other.first().hasOnlyStrings()
            && other.first().values.size() == best.first().values.size();
    if (alike || asManyStrings) {
      int line = Math.max(best.first().line, other.first().line);
      throw other.name().equals(best.name())
          ? TextProblem.SEVERAL_GRIDS.refusalAt(line)
          : TextProblem.RIVAL_ARRAYS.refusalAt(line, best.name(), other.name());
    }
    if (large) {
      problems.notice(other.first().line, TextNotice.OTHER_ARRAY, other.name());
    }
  }

  /** A flat array in an object needs the right width. */
  private void checkWidth(Candidate array) {
    if (width == 0) {
      throw TextProblem.FLAT_ARRAY_IN_OBJECT.refusalAt(array.first().line);
    }
    int declared = array.first().declaredWidth(array.size());
    if (declared != 0 && declared != width) {
      throw TextProblem.OTHER_WIDTH.refusalAt(array.first().line, declared, width);
    }
  }

  /** A flat array with no width: compact rows if it is strings, or else a row to a line. */
  private List<Row> asTyped(Brackets array, Row list) {
    int perLine = array.valuesPerLine();
    boolean typedAsGrid = perLine > 1 && perLine < list.width();
    boolean inCall = array.depth > 1;
    if (!typedAsGrid && !inCall && compactWidth(array) > 0) {
      return compactRows(list);
    }
    if (perLine < 0) {
      throw TextProblem.UNEVEN_FLAT_ARRAY.refusalAt(list.line());
    }
    List<Row> rows = perLine == 0 ? List.of() : list.cut(perLine);
    problems.notice(list.line(), TextNotice.FLAT_ARRAY, rows.size(), perLine);
    return rows;
  }

  /** The characters in each string of a list, if all have the same number and not 1; or else 0. */
  private int compactWidth(Brackets list) {
    if (!list.hasOnlyStrings() || list.values.size() < 2 || list.values.size() > Board.MAX_SIDE) {
      return 0;
    }
    int first = Graphemes.count(list.values.get(0).text);
    boolean even = Iterables.all(list.values, each -> Graphemes.count(each.text) == first);
    return even && first > 1 ? first : 0;
  }

  private List<Row> compactRows(Row strings) {
    List<Row> rows = new ArrayList<>();
    for (Token string : strings.cells()) {
      Row row = new Row(strings.line(), new ArrayList<>());
      try {
        Graphemes.cells(
            string.text, (cell, quoted) -> row.cells().add(tokens.get(Chars.strip(cell), false)));
      } catch (FormatException e) {
        throw Problems.onLine(strings.line(), e);
      }

      row.checkWidth();
      rows.add(row);
    }
    problems.notice(strings.line(), TextNotice.STRINGS_AS_ROWS);
    return rows;
  }
}
