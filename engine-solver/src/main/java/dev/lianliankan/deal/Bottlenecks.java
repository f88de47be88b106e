package dev.lianliankan.deal;

import dev.lianliankan.core.internal.IntList;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.Links;
import dev.lianliankan.path.internal.MoveFinder;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The links, whatever the faces, of recent positions in which a move was hard to find. A board gets
 * easier when more of these links join matching tiles, and harder when fewer do.
 */
final class Bottlenecks {
  private static final int POSITIONS_KEPT = 32;
  private static final int POSITIONS_PER_GAME = 3;
  private static final int MOST_LINKS_PER_POSITION = 4096;

  private final Deque<int[]> positions = new ArrayDeque<>();

  private final SplitMix random;
  private final WorkBudget budget;

  Bottlenecks(SplitMix random, WorkBudget budget) {
    this.random = random;
    this.budget = budget;
  }

  /** The links of each position, as two places after each other. */
  Iterable<int[]> links() {
    return positions;
  }

  /**
   * Plays a game on a candidate, and adds some of its positions, drawn in proportion to their
   * looks, and the one in which it stuck. All candidates must have one shape, and no house rules.
   */
  void study(Candidate candidate) {
    RandomGames games = candidate.playWithLooks(random);
    long[] moves = games.lastGame();
    BlankGame game = candidate.shape.newGame(budget);
    double spacing = games.lastLooks() / POSITIONS_PER_GAME;
    double untilNext = spacing * random.below(Chance.STEPS) / Chance.STEPS;
    for (int step = 0; step < moves.length; step++) {
      untilNext -= games.looksBefore(step);
      if (untilNext < 0) {
        untilNext += spacing;
        add(game, candidate);
      }
      game.play(moves[step]);
    }
    if (!game.isCleared()) {
      add(game, candidate);
    }
  }

  private void add(BlankGame game, Candidate candidate) {
    Links links = game.links();
    LongList moves = new LongList(256);
    MoveFinder.list(links, moves, MOST_LINKS_PER_POSITION);
    budget.countList(moves.size());
    IntList places = new IntList(2 * moves.size());
    for (int i = 0; i < moves.size(); i++) {
      int cell = MoveList.first(moves.get(i));
      int other = MoveList.second(moves.get(i));
      // New twins would be the cheapest way to ease a board, and would make it look solved.
      if (!game.areTwins(cell, other) || candidate.matches(links.code(cell), links.code(other))) {
        places.add(links.code(cell));
        places.add(links.code(other));
      }
    }
    positions.addLast(places.toArray());
    if (positions.size() > POSITIONS_KEPT) {
      positions.removeFirst();
    }
  }
}
