package dev.lianliankan.deal;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.WordList;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.deal.DealException.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the caller said about the tiles: which faces and how many of them, or the exact tiles. At
 * most one of the two numbers is set.
 */
@Immutable
record TileChoice(
    Source source,
    ImmutableList<Face> faces,
    ImmutableList<Line> words,
    OptionalInt faceCount,
    OptionalInt tilesPerFace) {
  static final TileChoice NUMBERED =
      new TileChoice(
          Source.NUMBERS,
          ImmutableList.of(),
          ImmutableList.of(),
          OptionalInt.empty(),
          OptionalInt.empty());

  private static final int USUAL_TILES_PER_FACE = 4;

  enum Source {
    NUMBERS,
    FACES,
    WORDS,
    TILES
  }

  TileChoice withFaceCount(int count) {
    requireCompatible(source != Source.TILES);
    return new TileChoice(source, faces, words, OptionalInt.of(count), OptionalInt.empty());
  }

  TileChoice withTilesPerFace(int tiles) {
    requireCompatible(source != Source.TILES);
    return new TileChoice(source, faces, words, OptionalInt.empty(), OptionalInt.of(tiles));
  }

  TileChoice withFaces(List<Face> given) {
    requireCompatible(source != Source.TILES);
    ImmutableList<Face> distinct = ImmutableSet.copyOf(given).asList();
    return new TileChoice(Source.FACES, distinct, ImmutableList.of(), faceCount, tilesPerFace);
  }

  TileChoice withWords(WordList list) {
    requireCompatible(source != Source.TILES);
    return new TileChoice(
        Source.WORDS,
        ImmutableList.of(),
        ImmutableList.copyOf(list.lines()),
        faceCount,
        tilesPerFace);
  }

  TileChoice withTiles(List<Face> tiles) {
    requireCompatible(source == Source.TILES || equals(NUMBERED));
    return new TileChoice(
        Source.TILES,
        ImmutableList.copyOf(tiles),
        ImmutableList.of(),
        OptionalInt.empty(),
        OptionalInt.empty());
  }

  private static void requireCompatible(boolean compatible) {
    checkState(compatible, "Exact tiles cannot go with faces, words or a number of faces.");
  }

  Optional<List<Face>> givenFaces() {
    return source == Source.FACES ? Optional.of(faces) : Optional.empty();
  }

  Optional<List<Face>> tiles() {
    return source == Source.TILES ? Optional.of(faces) : Optional.empty();
  }

  Optional<WordList> wordList() {
    return source == Source.WORDS ? Optional.of(WordList.of(words)) : Optional.empty();
  }

  /** The pairs for so many places: those asked for, or of the exact tiles, or else all that fit. */
  int pairsOn(int places, OptionalInt asked) {
    if (!asked.isPresent() && source != Source.TILES && places % 2 != 0) {
      throw new DealException(
          Reason.ODD_PLACES,
          "An odd number of places, " + places + ", cannot be filled with pairs.");
    }
    int pairs = asked.orElse((source == Source.TILES ? faces.size() : places) / 2);
    if (pairs > places / 2) {
      throw new DealException(
          Reason.TOO_FEW_PLACES, pairs + " pairs do not fit on " + places + " places.");
    }
    if (faceCount.orElse(0) > pairs) {
      throw new DealException(
          Reason.TOO_MANY_FACES,
          "There are more faces, "
              + faceCount.getAsInt()
              + ", than pairs to show them, "
              + pairs
              + ".");
    }
    return pairs;
  }

  TileSet choose(int pairs, Rules rules, SplitMix random) {
    if (source == Source.TILES) {
      return exact(pairs, rules);
    }
    return TileSet.spread(supply(pairs, rules.matching(), random), pairs, rules);
  }

  /** How many tiles of each of these faces {@link #choose} gives, without making them all. */
  ImmutableMap<Face, Integer> count(
      Collection<Face> wanted, int pairs, Rules rules, SplitMix random) {
    if (source != Source.TILES) {
      return supply(pairs, rules.matching(), random).count(wanted, pairs);
    }
    TileSet tiles = exact(pairs, rules);
    Map<Face, Integer> all = new HashMap<>();
    Arrays.stream(tiles.codes())
        .forEach(code -> all.merge(tiles.palette().face(code), 1, Integer::sum));
    return Maps.toMap(wanted, face -> all.getOrDefault(face, 0));
  }

  private FaceSupply supply(int pairs, Matching matching, SplitMix random) {
    // How many faces were asked for, or 0.
    int asked =
        tilesPerFace.isPresent()
            ? Math.max(1, 2 * pairs / tilesPerFace.getAsInt())
            : faceCount.orElse(0);
    int most = asked > 0 ? asked : pairs;
    if (source == Source.NUMBERS) {
      int count = asked > 0 ? asked : Math.max(1, 2 * pairs / USUAL_TILES_PER_FACE);
      List<Line> own = linesOf(FaceSupply.facesOf(matching), matching);
      return new FaceSupply(own.subList(0, Math.min(count, own.size())), count, matching);
    }
    if (source == Source.FACES) {
      List<Line> lines = enough(some(linesOf(faces, matching), most, random), asked);
      return new FaceSupply(lines, lines.size(), matching);
    }
    WordChoice choice = new WordChoice(words, most, random);
    return new FaceSupply(enough(choice.lines(), asked), choice.lines().size(), choice.matching());
  }

  private TileSet exact(int pairs, Rules rules) {
    TileSet tiles = TileSet.exact(faces, rules);
    if (faces.size() != 2 * pairs) {
      throw new DealException(
          Reason.UNPAIRED_TILES,
          "There are " + faces.size() + " tiles, and the deal takes " + 2 * pairs + ".");
    }
    return tiles;
  }

  private static List<Line> some(List<Line> lines, int most, SplitMix random) {
    if (lines.size() <= most) {
      return lines;
    }
    int[] order = random.shuffled(IntStream.range(0, lines.size()).toArray());
    return Lists.transform(Ints.asList(order).subList(0, most), lines::get);
  }

  private static List<Line> enough(List<Line> lines, int asked) {
    if (lines.size() < asked) {
      throw new DealException(
          Reason.TOO_FEW_FACES,
          "The deal needs "
              + asked
              + " faces or lines of words, but only "
              + lines.size()
              + " can be used.");
    }
    return lines;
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
  public String toString() {
    return switch (source) {
          case NUMBERS -> "numbered faces";
          case FACES -> "faces " + faces;
          case WORDS -> "words " + words;
          case TILES -> "tiles " + faces;
        }
        + (faceCount.isPresent() ? ", " + faceCount.getAsInt() + " of them" : "")
        + (tilesPerFace.isPresent() ? ", " + tilesPerFace.getAsInt() + " tiles to each" : "");
  }
}
