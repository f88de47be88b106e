package dev.lianliankan.deal;

/** Judges the figures of a candidate against a target, allowing for their errors. */
final class TargetFit {
  /** The search aims inside the edges of the looks by this share of the tolerance. */
  private static final double LOOKS_MARGIN = 0.7;

  /** It aims at the win rates of which so many games would make it sure. */
  private static final int GAMES_AIMED_AT = 600;

  /** Standard errors by which each figure must be inside the target: wrong once in a hundred. */
  private static final double ERRORS_INSIDE = 2.33;

  /** A candidate gets more games while it is within so many standard errors of the aim. */
  private static final double ERRORS_FROM_AIM = 0.9;

  // A search keeps the boards that were lucky in their first games, so many more must follow.
  private static final int GAMES_FOR_WIN_RATE = 150;
  private static final int GAMES_FOR_NEAR_WIN_RATE = 40;
  private static final int GAMES_FOR_LOOKS = 100;
  private static final int GAMES_FOR_LOOKS_WHEN_LARGE = 3;

  /** Games that end early say little about the rare long ones, so we may need this many for one. */
  private static final int SHORT_GAMES_PER_GAME = 4;

  private final Range looks;
  private final Range winRate;
  private final Range innerLooks;
  private final Range innerWinRate;
  private final Range nearWinRate;
  private final Range innerNearWinRate;

  private final int gamesForLooks;

  TargetFit(Target target, boolean large) {
    looks = Range.ofLooks(target);
    winRate = Range.ofWinRate(target);
    innerLooks = looks.narrowed(edge -> LOOKS_MARGIN * looks.unit());
    innerWinRate = sureAfter(GAMES_AIMED_AT, winRate);
    nearWinRate = Range.ofNearWinRate(target);
    innerNearWinRate = sureAfter(GAMES_AIMED_AT / 2, nearWinRate);
    gamesForLooks = large ? GAMES_FOR_LOOKS_WHEN_LARGE : GAMES_FOR_LOOKS;
  }

  boolean hasLooks() {
    return !looks.isAny();
  }

  boolean hasWinRate() {
    return !winRate.isAny();
  }

  /** Whether it needs another game of the player who prefers near pairs. */
  boolean needsNearGame(Candidate it) {
    return 2 * it.nearGames() < it.games() && !nearWinRateIsSurelyMet(it);
  }

  private boolean nearWinRateIsSurelyMet(Candidate it) {
    return nearWinRate.isAny()
        || (it.nearGames() >= GAMES_FOR_NEAR_WIN_RATE
            && sureAfter(it.nearGames(), nearWinRate).contains(it.nearWinRate()));
  }

  /** In tolerances, by how much it is too easy, or too hard if negative. */
  double excessEase(Candidate it) {
    return innerWinRate.excess(it.winRate())
        - innerLooks.excess(it.looks())
        + innerNearWinRate.excess(it.nearWinRate());
  }

  /** In tolerances, how far its figures are from the middle of the target. */
  double distance(Candidate it) {
    return Math.abs(innerWinRate.excess(it.winRate()))
        + Math.abs(innerLooks.excess(it.looks()))
        - innerNearWinRate.excess(it.nearWinRate());
  }

  /** In tolerances, how many looks it has too few. Negative if it has too many. */
  double missingLooks(Candidate it) {
    return -innerLooks.excess(it.looks());
  }

  /** About the standard error of the distance. */
  double error(Candidate it) {
    double ofLooks = hasLooks() ? it.looksError() / looks.unit() : 0;
    double ofWinRate =
        hasWinRate()
            ? errorAt((it.winRate() * it.games() + 1) / (it.games() + 2), it.games())
                / winRate.unit()
            : 0;
    return Math.sqrt(ofLooks * ofLooks + ofWinRate * ofWinRate);
  }

  /** Whether it is near enough the middle for more games to be worth their cost. */
  boolean mayBeMet(Candidate it) {
    return distance(it) <= (hasLooks() ? (1 - LOOKS_MARGIN) / 2 : 0) + ERRORS_FROM_AIM * error(it);
  }

  /** Whether its true figures are very likely on target. */
  boolean isSurelyMet(Candidate it) {
    boolean playedEnough =
        hasWinRate()
            ? it.games() >= GAMES_FOR_WIN_RATE
            : Math.max(it.wholeGames(), it.games() / SHORT_GAMES_PER_GAME) >= gamesForLooks;
    return playedEnough
        && nearWinRateIsSurelyMet(it)
        && looks.narrowed(edge -> ERRORS_INSIDE * it.looksError()).contains(it.looks())
        && sureAfter(it.games(), winRate).contains(it.winRate());
  }

  /** The measured win rates that put the true one very likely in a range. */
  private static Range sureAfter(int games, Range range) {
    return range.narrowed(edge -> ERRORS_INSIDE * errorAt(edge, games));
  }

  private static double errorAt(double rate, int games) {
    return Math.sqrt(rate * (1 - rate) / games);
  }
}
