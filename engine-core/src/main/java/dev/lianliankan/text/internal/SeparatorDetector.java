package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a separator by trying each candidate on some lines. {@link GridSeparators} and {@link
 * WordSeparators} say which to try, and how many lines one must cut.
 */
final class SeparatorDetector {
  /**
   * How a separator does on some lines.
   *
   * @param cut how many lines it cuts
   * @param width the commonest number of cells in those lines
   * @param uneven how many lines do not have that width
   * @param pairs how many lines give two words
   */
  record Trial(Separator separator, int lines, int cut, int width, int uneven, int pairs) {
    /** The widths are the numbers of cells in each line. */
    static Trial of(Separator separator, List<Integer> widths, int pairs) {
      List<Integer> cut = new ArrayList<>(widths);
      cut.removeIf(width -> width < 2);
      Map<Integer, Integer> counts = new HashMap<>();
      int commonest = 0;
      int even = 0;
      for (int width : cut) {
        if (counts.merge(width, 1, Integer::sum) > even) {
          even++;
          commonest = width;
        }
      }
      return new Trial(
          separator, widths.size(), cut.size(), commonest, widths.size() - even, pairs);
    }

    boolean cuts(double share) {
      return cut > 0 && cut >= share * lines;
    }
  }

  private SeparatorDetector() {}

  /**
   * Of the separators that cut this share of the lines: the best exported one, or else the first
   * typed one. Failing those, the one that cuts most lines, so that the others are reported. Null
   * if none cuts any line. A tie goes to the earlier.
   */
  static @Nullable Separator choose(
      List<Trial> exported, List<Trial> typed, double share, Comparator<Trial> bestFirst) {
    List<Trial> ranked = new ArrayList<>(exported);
    ranked.sort(bestFirst);
    for (Trial trial : Iterables.concat(ranked, typed)) {
      if (trial.cuts(share)) {
        return trial.separator();
      }
    }
    List<Trial> all = Lists.newArrayList(Iterables.concat(exported, typed));
    Trial busiest = Collections.max(all, Comparator.comparing(Trial::cut));
    return busiest.cut() == 0 ? null : busiest.separator();
  }
}
