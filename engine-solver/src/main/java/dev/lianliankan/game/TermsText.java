package dev.lianliankan.game;

import com.google.common.collect.ImmutableSet;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Problems;

/** The headers for a level's time, quotas and answer to being stuck. */
final class TermsText {
  static final ImmutableSet<String> NAMES =
      ImmutableSet.of("time", "time-per-pair", "hints", "shuffles", "stuck");

  private static final long LONGEST = Terms.LONGEST.toMillis();

  private TermsText() {}

  /** The defaults, changed by the headers that are there. */
  static Terms read(Settings settings, Terms defaults) {
    return defaults
        .withLimit(settings.get("time", defaults.limit, TermsText::limit))
        .withPerPair(settings.get("time-per-pair", defaults.perPair, TermsText::extra))
        .withHints(settings.get("hints", defaults.hints, TermsText::quota))
        .withShuffles(settings.get("shuffles", defaults.shuffles, TermsText::quota))
        .withWhenStuck(
            settings.get(
                "stuck", defaults.whenStuck, text -> Values.choice(text, WhenStuck.values())));
  }

  private static long limit(String text) {
    return is(text, "none") || is(text, "unlimited")
        ? Terms.NO_LIMIT
        : Values.millis(text, 1, LONGEST);
  }

  private static long extra(String text) {
    return is(text, "none") ? 0 : Values.millis(text, 0, LONGEST);
  }

  private static int quota(String text) {
    if (is(text, "unlimited")) {
      return Level.UNLIMITED;
    }
    try {
      return is(text, "none") ? 0 : Values.count(text, 0);
    } catch (FormatException e) {
      throw Problems.refusal(e.problems().get(0).cause(), "Write one in digits, or unlimited.");
    }
  }

  private static boolean is(String text, String word) {
    return Values.plain(text).equals(word);
  }

  static String format(Terms terms) {
    return ("time: " + (terms.limit == Terms.NO_LIMIT ? "none" : Values.seconds(terms.limit)))
        + ("\ntime-per-pair: " + Values.seconds(terms.perPair))
        + ("\nhints: " + formatQuota(terms.hints))
        + ("\nshuffles: " + formatQuota(terms.shuffles))
        + ("\nstuck: " + Values.keyword(terms.whenStuck) + "\n");
  }

  private static String formatQuota(int quota) {
    return quota == Level.UNLIMITED ? "unlimited" : Integer.toString(quota);
  }
}
