package dev.lianliankan.deal;

import com.google.common.collect.Sets;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.WordList.Line;
import dev.lianliankan.core.internal.SplitMix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lines of a word list that can share a board. Among the words chosen, two must match exactly when
 * the list has them on one line, in either order. So a word may join one side of a pair only if, of
 * the words chosen, it goes with all of the other side and with no other.
 */
final class WordChoice {
  private final Map<Face, Set<Face>> goesWith = new HashMap<>();

  /** For each word chosen, the words that it matches. The two sides of a pair share these sets. */
  private final Map<Face, Set<Face>> partners = new HashMap<>();

  private final List<List<Set<Face>>> pairs = new ArrayList<>();
  private final List<Line> chosen = new ArrayList<>();

  WordChoice(List<Line> lines, int most, SplitMix random) {
    for (Line line : lines) {
      goesWith(line.left()).add(line.right());
      goesWith(line.right()).add(line.left());
    }
    for (int index : random.shuffled(IntStream.range(0, lines.size()).toArray())) {
      if (chosen.size() < most && admit(lines.get(index))) {
        chosen.add(lines.get(index));
      }
    }
  }

  List<Line> lines() {
    return Collections.unmodifiableList(chosen);
  }

  Matching matching() {
    Matching.Builder matching = Matching.builder();
    pairs.forEach(sides -> matching.pair(sides.get(0), sides.get(1)));
    return matching.build();
  }

  private boolean admit(Line line) {
    Set<Face> ofLeft = partners.get(line.left());
    Set<Face> ofRight = partners.get(line.right());
    if (ofLeft == null && ofRight == null) {
      return start(line);
    }
    if (ofLeft == null) {
      return join(line.left(), line.right());
    }
    return ofRight == null ? join(line.right(), line.left()) : ofLeft.contains(line.right());
  }

  /**
   * Opens a pair with this line, or lets both its words into an open one. A word that the list also
   * pairs with itself can only be an ordinary face.
   */
  private boolean start(Line line) {
    Face left = line.left();
    Face right = line.right();
    if (left.equals(right)) {
      if (!chosenPartners(left).isEmpty()) {
        return false;
      }
      partners.put(left, Set.of(left));
      return true;
    }
    if (matchesItself(left) || matchesItself(right)) {
      return false;
    }
    Set<Face> ofLeft = chosenPartners(left);
    Set<Face> ofRight = chosenPartners(right);
    if (ofLeft.isEmpty() && ofRight.isEmpty()) {
      List<Set<Face>> sides = List.of(new LinkedHashSet<>(), new LinkedHashSet<>());
      pairs.add(sides);
      enter(left, sides.get(0), sides.get(1));
      enter(right, sides.get(1), sides.get(0));
      return true;
    }
    Set<Face> leftSide = sideOpposite(ofLeft);
    Set<Face> rightSide = sideOpposite(ofRight);
    if (leftSide == null || rightSide == null || !leftSide.equals(ofRight)) {
      return false;
    }
    enter(left, leftSide, rightSide);
    enter(right, rightSide, leftSide);
    return true;
  }

  private boolean join(Face newcomer, Face chosenWord) {
    Set<Face> side = sideOpposite(chosenPartners(newcomer));
    if (side == null || matchesItself(newcomer) || matchesItself(chosenWord)) {
      return false;
    }
    enter(newcomer, side, partnersOfAny(side));
    return true;
  }

  /** If these words are one whole side of a pair, its other side. */
  private @Nullable Set<Face> sideOpposite(Set<Face> words) {
    if (words.isEmpty() || words.stream().anyMatch(this::matchesItself)) {
      return null;
    }
    Set<Face> opposite = partnersOfAny(words);
    return partnersOfAny(opposite).equals(words) ? opposite : null;
  }

  private Set<Face> partnersOfAny(Set<Face> side) {
    return partners.getOrDefault(side.iterator().next(), Set.of());
  }

  private void enter(Face word, Set<Face> side, Set<Face> otherSide) {
    side.add(word);
    partners.put(word, otherSide);
  }

  private Set<Face> chosenPartners(Face word) {
    return Sets.intersection(goesWith(word), partners.keySet()).immutableCopy();
  }

  private boolean matchesItself(Face word) {
    return goesWith(word).contains(word);
  }

  private Set<Face> goesWith(Face word) {
    return goesWith.computeIfAbsent(word, unused -> new LinkedHashSet<>());
  }
}
