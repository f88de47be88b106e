package dev.lianliankan.deal;

import com.google.common.primitives.Doubles;
import dev.lianliankan.core.internal.SplitMix;

/**
 * Searches for a candidate that meets a target. Each round first builds new boards, easier or
 * harder according to how the last one missed, which is all that a large board needs. Then it
 * climbs: it exchanges a few tiles, at first those that matter in the {@link Bottlenecks}, and
 * keeps the result if it is nearer the target. It allows more twins than chance gives only after
 * some rounds have left the board too hard.
 */
final class TargetSearch {
  private static final int BUILDS = 8;
  private static final int BUILDS_WHEN_LARGE = 12;
  private static final double FIRST_STEP = 0.5;
  private static final double STEP_DECAY = 0.6;
  private static final double SMALLEST_STEP = 0.04;

  // Shares of the effort: a round's climb, and the whole search.
  private static final double ROUND_FOR_LOOKS = 0.02;
  private static final double ROUND_FOR_WIN_RATE = 0.05;
  private static final double END_OF_SEARCH = 0.97;

  private static final int ROUNDS_WITHOUT_TWINS = 2;

  /** After this many rounds, the search checks whether its progress can still reach the target. */
  private static final int ROUNDS_PER_REVIEW = 6;

  /** The search gives up if it expects to end more than this many tolerances from the target. */
  private static final double HOPELESS_DISTANCE = 3;

  /**
   * A game is costly from this many games on 10 x 14. The most effort then pays for fewer games
   * than the board has tiles, which is too few for a climb to change it much.
   */
  private static final int COSTLY_GAME = 60;

  private static final double HARDEST = -1;

  /** A board looks natural with up to this many times the twins that chance gives, plus one. */
  private static final double NATURAL_TWINS = 1.1;

  /** The most twins: this many times what chance gives, plus two, unless the rules force more. */
  private static final double MOST_TWINS = 2.5;

  // The games that a rival plays at most, before it takes the place of the current board.
  private static final int RACE_FOR_LOOKS = 8;
  private static final int RACE_FOR_WIN_RATE = 32;

  /** A few games say little about a win rate, so looks guide the climb too, with this weight. */
  private static final double GUIDANCE = 5;

  private static final double MOST_GUIDANCE = 15;

  private static final int FIRST_GAMES_STUDIED = 6;

  // For each tolerance that a board is off, up to a limit: the share by which a step changes the
  // moves of its bottlenecks. Moves that are added help less than they seem to.
  private static final double STEP_TO_HARDER = 0.12;
  private static final double STEP_TO_EASIER = 0.25;
  private static final double LONGEST_STEP = 4;

  // Under a target without looks: the games that count them on a rival, and on the result.
  private static final int GAMES_WITH_LOOKS_OF_RIVAL = 2;
  private static final int GAMES_WITH_LOOKS_OF_RESULT = 24;

  /** With more looks than this, drawing a move takes longer than keeping the list of all. */
  private static final int MOST_LOOKS_TO_DRAW = 6;

  private static final int MOST_GAMES = 1600;
  private static final int GAMES_ON_NEAREST_WHEN_LARGE = 4;

  private final CandidateMaker candidates;
  private final TargetFit fit;
  private final WorkBudget budget;
  private final SplitMix random;
  private final boolean large;
  private final double twinsCap;
  private double mostTwins;
  private double ease;

  /** Where the climb stands. A lucky rival can take its place, so the nearest is kept apart. */
  private Candidate current;

  private Candidate nearest;

  TargetSearch(
      CandidateMaker candidates,
      Candidate first,
      Target target,
      SplitMix random,
      WorkBudget budget) {
    this.budget = budget;
    this.candidates = candidates;
    this.random = random;
    large = RandomGames.isLarge(first.board);
    fit = new TargetFit(target, large);
    budget.limitTo(target);
    double byChance = candidates.twinsByChance(first.shape);
    mostTwins = NATURAL_TWINS * byChance + 1;
    twinsCap = Math.max(MOST_TWINS * byChance + 2, first.twins);
    current = first;
    nearest = first;
  }

  /** One that meets the target, or else the nearest. */
  Candidate run() {
    Candidate found = find();
    while (fit.hasWinRate()
        && found.gamesWithLooks() < GAMES_WITH_LOOKS_OF_RESULT
        && !budget.isSpent()) {
      found.playWithLooks(random);
    }
    return found;
  }

  private Candidate find() {
    long spentBefore = budget.usualGamesSpent();
    play(current, 1);
    if (!large && budget.usualGamesSpent() - spentBefore >= COSTLY_GAME && looksAreOutOfReach()) {
      return nearest;
    }
    // Two tiles can lie in only one way.
    if (current.codes.length > 2
        && (confirm()
            || (!large && !candidates.keepsPlan() && offer(candidates.plain(current.shape), 0))
            || search())) {
      return current;
    }
    int games = large && !fit.hasWinRate() ? GAMES_ON_NEAREST_WHEN_LARGE : MOST_GAMES / 2;
    while (nearest.games() < games && !budget.isSpent()) {
      play(nearest, 1);
    }
    return nearest;
  }

  /** Whether even the hardest board that can be built has far too few looks. */
  private boolean looksAreOutOfReach() {
    if (fit.missingLooks(current) <= HOPELESS_DISTANCE) {
      return false;
    }
    Candidate hardest = candidates.built(HARDEST);
    if (hardest == null) {
      return false;
    }
    play(hardest, 1);
    if (hardest.twins <= twinsCap && fit.distance(hardest) < fit.distance(nearest)) {
      nearest = hardest;
    }
    return fit.missingLooks(hardest) > HOPELESS_DISTANCE;
  }

  private boolean search() {
    double length = fit.hasWinRate() ? ROUND_FOR_WIN_RATE : ROUND_FOR_LOOKS;
    double earlier = fit.distance(nearest);
    for (int round = 1; budget.shareSpent() < END_OF_SEARCH; round++) {
      // Aimed exchanges alone end in a rut, so every second climb makes random ones.
      if (build() || (!large && climb(length, round % 2 == 1 && candidates.canAim()))) {
        return true;
      }
      if (round % ROUNDS_PER_REVIEW == 0) {
        double distance = fit.distance(nearest);
        double reviewsLeft = (1 - budget.shareSpent()) / (ROUNDS_PER_REVIEW * length);
        if (distance - (earlier - distance) * reviewsLeft > HOPELESS_DISTANCE) {
          return false;
        }
        earlier = distance;
      }
      // Some rules force more twins than chance on every board.
      boolean needsTwins = fit.excessEase(nearest) < 0 || current.twins > mostTwins;
      if (needsTwins && (large || round >= ROUNDS_WITHOUT_TWINS) && mostTwins < twinsCap) {
        mostTwins = twinsCap;
      } else if (large && Math.abs(ease) == 1) {
        return false;
      }
    }
    return false;
  }

  private boolean build() {
    double step = FIRST_STEP;
    int repeats = 0;
    boolean easier = fit.excessEase(current) < 0;
    for (int i = 0;
        i < (large ? BUILDS_WHEN_LARGE : BUILDS) && budget.shareSpent() < END_OF_SEARCH;
        i++) {
      double next = Math.max(HARDEST, Math.min(1, ease + (easier ? step : -step)));
      if (next == ease && (large || ++repeats > 1)) {
        return false;
      }
      ease = next;
      Candidate built = candidates.built(ease);
      if (built != null && offer(built, 0)) {
        return true;
      }
      easier = built == null ? ease < 0 : built.games() > 0 && fit.excessEase(built) < 0;
      step = Math.max(SMALLEST_STEP, step * STEP_DECAY);
    }
    return false;
  }

  private boolean climb(double length, boolean aimed) {
    double until = Math.min(END_OF_SEARCH, budget.shareSpent() + length);
    Bottlenecks bottlenecks = new Bottlenecks(random, budget);
    for (int game = 0; aimed && game < FIRST_GAMES_STUDIED; game++) {
      bottlenecks.study(current);
    }
    while (budget.shareSpent() < until) {
      // An exchange of single tiles needs a won game to show that it is solvable.
      boolean inPairs = candidates.keepsPlan() || random.below(100) >= 150 * current.winRate();
      Candidate next = aimed ? aimedAt(bottlenecks, inPairs) : candidates.varied(current, inPairs);
      if (candidates.keepsPlan() && !next.isSolved()) {
        // House rules refuse the plan on these faces, and no other moves may take its place.
        continue;
      }
      double guidance =
          fit.hasLooks()
              ? 0
              : Doubles.constrainToRange(
                  GUIDANCE * fit.excessEase(current), -MOST_GUIDANCE, MOST_GUIDANCE);
      if (offer(next, guidance)) {
        return true;
      }
    }
    return false;
  }

  private Candidate aimedAt(Bottlenecks bottlenecks, boolean inPairs) {
    bottlenecks.study(current);
    double excess = Doubles.constrainToRange(fit.excessEase(current), -LONGEST_STEP, LONGEST_STEP);
    double step = -excess * (excess > 0 ? STEP_TO_HARDER : STEP_TO_EASIER);
    // The right length is not known, so it varies from a quarter to five quarters.
    return candidates.aimed(current, inPairs, bottlenecks, step * (25 + random.below(100)) / 100);
  }

  /**
   * Lets a rival play for as long as it is ahead of the current board, and take its place if it
   * stays so. Returns whether the target is then met.
   *
   * @param guidance the bonus, in tolerances, for a rival with twice the current board's looks
   */
  private boolean offer(Candidate rival, double guidance) {
    if (rival.twins > Math.max(mostTwins, current.twins)) {
      return false;
    }
    int most = fit.hasWinRate() ? RACE_FOR_WIN_RATE : large ? 1 : RACE_FOR_LOOKS;
    boolean ahead = true;
    for (int games = Math.min(2, most); ahead && games <= most; games *= 2) {
      play(rival, games - rival.games());
      // Few games can only show a win rate in coarse steps.
      double doubt = fit.hasWinRate() && games < most ? fit.error(rival) * 3 / 4 : 0;
      ahead =
          fit.distance(rival) - doubt - guidance * (rival.looks() / current.looks() - 1)
                  < fit.distance(current)
              || current.twins > Math.max(mostTwins, rival.twins);
    }
    if (ahead && rival.isSolved()) {
      current = rival;
    } else if (random.below(2) == 0) {
      // It may have won its place by lucky games. More games correct its figures.
      play(current, 1);
    }
    return confirm();
  }

  /** Plays the current board while its figures may be on target, until it is sure that they are. */
  private boolean confirm() {
    while (fit.mayBeMet(current)
        && !fit.isSurelyMet(current)
        && current.games() < MOST_GAMES
        && !budget.isSpent()) {
      play(current, 1 + current.games() / 8);
    }
    if (fit.distance(current) + 2 * fit.error(current)
        < fit.distance(nearest) + 2 * fit.error(nearest)) {
      nearest = current;
    }
    return fit.isSurelyMet(current) && current.twins <= mostTwins;
  }

  private void play(Candidate it, int games) {
    // Even with no effort left, a board needs one game to have figures.
    for (int game = 0; game < games && (it.games() == 0 || !budget.isSpent()); game++) {
      if (fit.hasLooks()
          || it.games() < GAMES_WITH_LOOKS_OF_RIVAL
          || it.looks() > MOST_LOOKS_TO_DRAW) {
        it.playWithLooks(random);
      } else {
        it.play(random);
      }
      if (fit.needsNearGame(it)) {
        it.playNearPairs(random);
      }
    }
  }
}
