package dev.lianliankan.deal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.search.internal.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How the caller said which tiles to deal. */
@Immutable
final class Supply {
  private enum Form {
    FACE_COUNT,
    TILES_PER_FACE,
    FACES,
    TILES,
    WORDS
  }

  private final Form form;
  private final int number;
  private final ImmutableList<Face> faces;
  private final ImmutableList<Line> words;

  private Supply(Form form, int number, List<Face> faces, List<Line> words) {
    this.form = form;
    this.number = number;
    this.faces = ImmutableList.copyOf(faces);
    this.words = ImmutableList.copyOf(words);
  }

  static Supply faceCount(int count) {
    return new Supply(Form.FACE_COUNT, count, List.of(), List.of());
  }

  static Supply tilesPerFace(int tiles) {
    return new Supply(Form.TILES_PER_FACE, tiles, List.of(), List.of());
  }

  static Supply faces(List<Face> faces) {
    List<Face> distinct = ImmutableSet.copyOf(faces).asList();
    return new Supply(Form.FACES, distinct.size(), distinct, List.of());
  }

  static Supply tiles(List<Face> tiles) {
    return new Supply(Form.TILES, tiles.size(), tiles, List.of());
  }

  static Supply words(WordList words) {
    return new Supply(Form.WORDS, words.lines().size(), List.of(), words.lines());
  }

  /** The number of pairs, if the supply itself settles it. */
  OptionalInt ownPairs() {
    return form == Form.TILES ? OptionalInt.of(number / 2) : OptionalInt.empty();
  }

  Stock stock(int pairs, Rules rules, Dice dice) {
    Matching matching = rules.matching();
    return switch (form) {
      case FACE_COUNT -> Stock.spread(standard(fitting(number, pairs), matching), pairs, rules);
      case TILES_PER_FACE ->
          Stock.spread(standard(Math.max(1, 2 * pairs / number), matching), pairs, rules);
      case FACES -> {
        List<Line> lines = linesOf(faces, matching);
        yield Stock.spread(lines.subList(0, fitting(lines.size(), pairs)), pairs, rules);
      }
      case TILES -> exact(pairs, rules);
      case WORDS -> {
        WordChoice choice = new WordChoice(words, pairs, dice);
        yield Stock.spread(choice.lines(), pairs, rules.withMatching(choice.matching()));
      }
    };
  }

  private Stock exact(int pairs, Rules rules) {
    Stock stock = Stock.exact(faces, rules);
    if (stock == null || number != 2 * pairs) {
      throw new DealException(
          Reason.UNPAIRED_TILES,
          "The " + number + " tiles do not make " + pairs + " matching pairs and nothing else.");
    }
    return stock;
  }

  private static int fitting(int faces, int pairs) {
    if (faces > pairs) {
      throw new DealException(
          Reason.TOO_MANY_FACES,
          "There are more faces, " + faces + ", than pairs to show them, " + pairs + ".");
    }
    return faces;
  }

  /** So many lines: those of the matching's own faces, then numbers that it does not use. */
  private static List<Line> standard(int count, Matching matching) {
    List<Face> listed = new ArrayList<>();
    matching.groups().forEach(listed::addAll);
    for (Matching.Pair pair : matching.pairs()) {
      listed.addAll(pair.left());
      listed.addAll(pair.right());
    }
    List<Line> lines = linesOf(listed, matching);
    Set<Face> taken = new HashSet<>(listed);
    for (int id = 1; lines.size() < count; id++) {
      Face face = Face.of(id);
      if (taken.isEmpty() || !taken.contains(face)) {
        lines.add(Line.of(face, face));
      }
    }
    return lines.subList(0, count);
  }

  /** Matching pairs of faces that show each of these at least once. */
  private static List<Line> linesOf(List<Face> faces, Matching matching) {
    List<Line> lines = new ArrayList<>();
    Set<Face> unshown = new HashSet<>(faces);
    for (Face face : faces) {
      if (unshown.remove(face)) {
        Set<Face> partners = matching.partnersOf(face);
        Face partner =
            partners.contains(face)
                ? face
                : partners.stream()
                    .filter(unshown::contains)
                    .findFirst()
                    .orElse(partners.iterator().next());
        unshown.remove(partner);
        lines.add(Line.of(face, partner));
      }
    }
    return lines;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Supply that
        && form == that.form
        && number == that.number
        && faces.equals(that.faces)
        && words.equals(that.words);
  }

  @Override
  public int hashCode() {
    return Objects.hash(form, number, faces, words);
  }

  @Override
  public String toString() {
    return number
        + switch (form) {
          case FACE_COUNT, FACES -> " faces";
          case TILES_PER_FACE -> " tiles to a face";
          case TILES -> " tiles";
          case WORDS -> " lines of words";
        };
  }
}
