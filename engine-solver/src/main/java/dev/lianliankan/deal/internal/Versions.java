package dev.lianliankan.deal.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.deal.Target;
import dev.lianliankan.internal.frozen.dealer.FirstDealer;
import dev.lianliankan.search.internal.Meter;
import org.jspecify.annotations.Nullable;

/** Chooses the dealer. */
public final class Versions {
  private Versions() {}

  public static Dealt deal(DealerSettings settings, long seed, Meter meter) {
    return FirstDealer.deal(
        settings.target().isPresent() ? settings.with(Difficulty.EASY) : settings, seed, meter);
  }

  public static Board dealPlain(DealerSettings settings, long seed) {
    return FirstDealer.dealPlain(settings, seed);
  }

  public static Dealt shuffle(Board board, @Nullable Target target, long seed, Meter meter) {
    return FirstDealer.shuffle(board, seed, meter);
  }
}
