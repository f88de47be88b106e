package dev.lianliankan.text.internal;

import static dev.lianliankan.text.internal.Separator.ASCII_COMMAS;
import static dev.lianliankan.text.internal.Separator.ASCII_SEMICOLONS;
import static dev.lianliankan.text.internal.Separator.COMMAS;
import static dev.lianliankan.text.internal.Separator.PHONETIC;
import static dev.lianliankan.text.internal.Separator.SEMICOLONS;
import static dev.lianliankan.text.internal.Separator.SPACES;
import static dev.lianliankan.text.internal.Separator.TABS;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.SeparatorDetector.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds what separates the words of a list from its first lines, and whether that is in doubt. */
final class WordSeparators {
  private static final int SAMPLE_LINES = 200;

  /** The share of those lines that a separator must cut. */
  private static final double SHARE = 0.5;

  /** What people type rather than export, in order of preference. */
  private static final List<Separator> TYPED =
      List.of(
          Separator.typed("bar", "|"),
          Separator.typed("equals", "=", "＝"),
          Separator.typed("dash", " - ", " – ", " — "),
          Separator.typed("colon", ": ", "："),
          Separator.typed("gap", "  ", "\u3000"),
          SPACES);

  private static final Comparator<Trial> EVENEST =
      Comparator.comparing(Trial::uneven).thenComparing(trial -> -trial.pairs());
  private static final Comparator<Trial> MOST_PAIRS =
      Comparator.comparing((Trial trial) -> -trial.pairs())
          .thenComparing(Trial::uneven)
          .thenComparing(trial -> trial.width() <= 2);

  private final WordColumns columns;
  private final List<String> sample;

  /** What spreadsheets export, in order of preference. */
  private final List<Separator> exported;

  WordSeparators(List<String> lines, WordColumns columns) {
    this.columns = columns;
    sample = new ArrayList<>(lines.subList(0, Math.min(lines.size(), SAMPLE_LINES)));
    if (!Iterables.all(sample, this::isBareHeading)) {
      // The space in "Unit 2" speaks for no separator.
      sample.replaceAll(line -> isBareHeading(line) ? "" : line);
    }
    // With columns picked, a cut at a full-width comma would shorten a word rather than be refused.
    exported =
        columns.picked.isEmpty()
            ? List.of(TABS, SEMICOLONS, COMMAS, ASCII_COMMAS)
            : List.of(TABS, ASCII_SEMICOLONS, ASCII_COMMAS, SEMICOLONS, COMMAS);
  }

  Separator detect() {
    if (isPhonetic()) {
      return PHONETIC;
    }
    List<Trial> trials = new ArrayList<>(Lists.transform(exported, this::tryOut));
    // A tab is no part of a word, so even columns of tabs are not cut at a comma in one of them.
    Trial tabs = trials.get(0);
    if (tabs.cuts(SHARE)) {
      trials.subList(1, trials.size()).removeIf(trial -> trial.uneven() >= tabs.uneven());
    }
    Separator found =
        SeparatorDetector.choose(
            trials,
            Lists.transform(TYPED, this::tryOut),
            SHARE,
            columns.picked.isEmpty() ? EVENEST : MOST_PAIRS);
    return found == null ? COMMAS : found;
  }

  private Trial tryOut(Separator separator) {
    List<Integer> widths = new ArrayList<>();
    int pairs = 0;
    for (String line : sample) {
      WordRow row = cut(line, separator);
      widths.add(row.isUnpaired() ? 1 : row.cells().size());
      pairs += row.words().size() == 2 ? 1 : 0;
    }
    return Trial.of(separator, widths, pairs);
  }

  /** Whether another separator would cut at least half of the pairs in another place. */
  boolean hasRival(Separator taken) {
    List<String> pairs = new ArrayList<>(sample);
    pairs.removeIf(line -> cut(line, taken).words().size() != 2);
    for (Separator rival : Iterables.concat(exported, TYPED)) {
      int others =
          Iterables.size(Iterables.filter(pairs, line -> readsOtherwise(line, taken, rival)));
      if (others > 0 && others * 2 >= pairs.size()) {
        return true;
      }
    }
    return false;
  }

  private boolean readsOtherwise(String line, Separator taken, Separator rival) {
    List<String> other = cut(line, rival).words();
    String left = cut(line, taken).words().get(0);
    if (other.size() < 2 || letters(other.get(0)).equals(letters(left))) {
      return false;
    }
    // More than two columns make pairs too, with the option that picks them.
    boolean atFullWidth = (taken == SEMICOLONS || taken == COMMAS) && !line.contains(taken.text());
    return other.size() == 2
        || (taken != TABS && taken != PHONETIC && exported.contains(rival))
        || (atFullWidth && other.get(0).length() < left.length());
  }

  private static String letters(String word) {
    return CharMatcher.forPredicate(Character::isLetterOrDigit).retainFrom(word);
  }

  private boolean isPhonetic() {
    int phonetic = 0;
    int others = 0;
    boolean unmistakable = false;
    for (String line : sample) {
      PhoneticLine parts = PhoneticLine.of(line);
      if (parts != null && parts.hasPlainWord()) {
        phonetic++;
        unmistakable |= parts.isUnmistakable();
      } else if (Chars.SEPARATORS.matchesAnyOf(line)) {
        others++;
      }
    }
    return phonetic > others || (phonetic == others && unmistakable);
  }

  private boolean isBareHeading(String line) {
    WordRow row = cut(line, SPACES);
    return row.cells().size() == 2 && line.indexOf('\t') < 0 && row.isHeading();
  }

  private WordRow cut(String line, Separator separator) {
    try {
      return columns.row(new Line(0, line), separator);
    } catch (FormatException e) {
      return new WordRow(0, List.of(), List.of());
    }
  }
}
