package dev.lianliankan.deal.internal.v2;

import dev.lianliankan.deal.Target;
import dev.lianliankan.deal.internal.Range;

/** Judges the figures of an arrangement against a target, allowing for their errors. */
final class Aim {
  /** The search aims inside a target's edges by this share of the tolerance. */
  private static final double MARGIN = 0.7;

  /** Standard errors by which each figure must be inside the target. */
  private static final double ERRORS_INSIDE = 2.5;

  // A search keeps the boards that were lucky in their first games, so many more must follow.
  private static final int GAMES_FOR_WIN_RATE = 500;
  private static final int GAMES_FOR_LOOKS = 100;
  private static final int GAMES_FOR_LOOKS_WHEN_LARGE = 3;

  /** Games that stick early say little of the rare long ones, so up to so many count as one. */
  private static final int SHORT_GAMES_PER_GAME = 4;

  private final Range looks;
  private final Range winRate;
  private final Range innerLooks;
  private final Range innerWinRate;

  private final int gamesForLooks;

  Aim(Target target, boolean large) {
    looks = Range.ofLooks(target);
    winRate = Range.ofWinRate(target);
    innerLooks = looks.narrowed(MARGIN);
    innerWinRate = winRate.narrowed(MARGIN);
    gamesForLooks = large ? GAMES_FOR_LOOKS_WHEN_LARGE : GAMES_FOR_LOOKS;
  }

  boolean hasLooks() {
    return !looks.isAny();
  }

  boolean hasWinRate() {
    return !winRate.isAny();
  }

  /** In tolerances, by how much it is too easy, or too hard if negative. */
  double excessEase(Arrangement it) {
    return innerWinRate.excess(it.winRate()) - innerLooks.excess(it.looks());
  }

  /** In tolerances, how far its figures are from the middle of the target. */
  double distance(Arrangement it) {
    return Math.abs(innerWinRate.excess(it.winRate())) + Math.abs(innerLooks.excess(it.looks()));
  }

  /** About the standard error of the distance. */
  double error(Arrangement it) {
    double ofLooks = hasLooks() ? it.looksError() / looks.unit : 0;
    double ofWinRate =
        hasWinRate()
            ? errorAt((it.winRate() * it.games() + 1) / (it.games() + 2), it) / winRate.unit
            : 0;
    return Math.sqrt(ofLooks * ofLooks + ofWinRate * ofWinRate);
  }

  /** Whether it is near enough the middle for more games to be worth their cost. */
  boolean mayBeMet(Arrangement it) {
    return distance(it) <= (1 - MARGIN + error(it)) / 2;
  }

  /** Whether its true figures are very likely on target. */
  boolean isSurelyMet(Arrangement it) {
    double spread = ERRORS_INSIDE * it.looksError();
    boolean playedEnough =
        hasWinRate()
            ? it.games() >= GAMES_FOR_WIN_RATE
            : Math.max(it.wholeGames(), it.games() / SHORT_GAMES_PER_GAME) >= gamesForLooks;
    return playedEnough
        && looks.low <= it.looks() - spread
        && it.looks() + spread <= looks.high
        && (winRate.low < 0
            || it.winRate() >= winRate.low + ERRORS_INSIDE * errorAt(winRate.low, it))
        && (winRate.high > 1
            || it.winRate() <= winRate.high - ERRORS_INSIDE * errorAt(winRate.high, it));
  }

  private static double errorAt(double rate, Arrangement it) {
    return Math.sqrt(rate * (1 - rate) / it.games());
  }
}
