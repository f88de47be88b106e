package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.search.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Deals to a difficulty. Candidates come from one dial: at -1 they are plain deals, at 0 built
 * ones, in between built ones with some tiles exchanged, and toward 1 built ones with ever more
 * partners side by side. After a few plain deals, the dial moves against each candidate that misses
 * the band.
 */
final class DifficultySearch {
  private static final long MAX_COST_OF_GAME = 3_200_000;
  private static final int PLAIN_CANDIDATES = 6;
  private static final int MOST_CANDIDATES = 600;
  private static final long MOST_WORK = 600_000_000;
  private static final double FIRST_STEP = 0.25;
  private static final double SMALLEST_STEP = 0.04;

  private final Arranger arranger;
  private final Difficulty band;
  private final SplitMix random;
  private @Nullable Trial nearest;

  DifficultySearch(Arranger arranger, Difficulty band, SplitMix random) {
    this.arranger = arranger;
    this.band = band;
    this.random = random;
  }

  Deal run(long seed) {
    if (arranger.costOfGame() > MAX_COST_OF_GAME) {
      throw new DealException(
          Reason.TOO_LARGE_TO_RATE,
          "The board is too large to deal to a difficulty: its cells times its pairs are over "
              + MAX_COST_OF_GAME
              + ", about those of a full 50 x 50.");
    }
    double dial = 0;
    double step = FIRST_STEP;
    long work = 0;
    for (int i = 0; i < MOST_CANDIDATES && (work < MOST_WORK || nearest == null); i++) {
      boolean plain = i < PLAIN_CANDIDATES;
      Trial trial = candidate(plain ? -1 : dial);
      if (trial == null) {
        break;
      }
      Trial.Outcome outcome = trial.judge(random);
      if (outcome == Trial.Outcome.FITS) {
        return new Deal(requireNonNull(trial.solution()), seed, trial.winRate(), true);
      }
      keepIfNearest(trial);
      work += trial.work();
      if (!plain) {
        dial = Math.max(-1, Math.min(1, dial + (outcome == Trial.Outcome.TOO_HARD ? step : -step)));
        step = Math.max(SMALLEST_STEP, step * 0.9);
      }
    }
    if (nearest == null) {
      throw Arranger.notFound();
    }
    nearest.finish(random);
    return new Deal(
        requireNonNull(nearest.solution()), seed, nearest.winRate(), nearest.miss() == 0);
  }

  /** Null if no board can be built. */
  private @Nullable Trial candidate(double dial) {
    if (dial <= -1) {
      return new Trial(arranger.plain(), null, band);
    }
    Solution built = arranger.built(Math.max(0, dial));
    if (built == null) {
      return null;
    }
    Board board = built.board();
    // Cubed, since the first few exchanges matter most on a tight board.
    int swaps = (int) (-dial * dial * dial * board.tileCount());
    return swaps > 0
        ? new Trial(arranger.scrambled(board, swaps), null, band)
        : new Trial(board, built, band);
  }

  private void keepIfNearest(Trial trial) {
    if (trial.solution() != null && (nearest == null || trial.miss() < nearest.miss())) {
      nearest = trial;
    }
  }
}
