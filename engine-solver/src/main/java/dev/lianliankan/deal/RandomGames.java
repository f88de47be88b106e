package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.core.internal.Traits;
import dev.lianliankan.deal.DealException.Reason;
import dev.lianliankan.path.Situation;
import dev.lianliankan.path.internal.BitboardState;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.path.internal.GridState;
import dev.lianliankan.path.internal.LegalMoves;
import dev.lianliankan.path.internal.ListedMoves;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.search.internal.Meter;
import dev.lianliankan.search.internal.Playouts;
import org.jspecify.annotations.Nullable;

/**
 * Random games on one board, counted against a budget. On a large board a list of the moves after
 * every move would take too long, so there a batch of moves is drawn from each list.
 */
final class RandomGames {
  private static final int MOST_CELLS_WITHOUT_BATCHES = 900;

  /** A batch has one move for so many tiles that have one. */
  private static final int MOVABLE_PER_MOVE = 12;

  /** Where pieces move, a list goes stale sooner: a batch has one move for so many lines. */
  private static final int LINES_PER_MOVE = 24;

  private static final int MOST_MOVES_FOR_BATCHES = 4_000_000;

  /** A player who prefers near pairs takes the nearest of 2, 4, 8 or so on moves: so many ways. */
  private static final int NEAR_PLAYERS = 5;

  private final Board board;
  private final boolean hasHouseRules;
  private final WorkBudget budget;

  /** Null if moves are drawn in batches. */
  private final @Nullable Playouts exact;

  // The last game in batches.
  private final LongList played = new LongList();
  private double looks;

  RandomGames(Board board, boolean mayBatch, WorkBudget budget) {
    this.board = board;
    this.budget = budget;
    hasHouseRules = false;
    BoardState start = BoardState.of(board, budget.meter()::work);
    // A bitboard keeps its list up to date at less cost than batches have.
    boolean inBatches = mayBatch && !(start instanceof BitboardState);
    exact = inBatches ? null : new Playouts(start, budget.meter());
  }

  /** Games under a level's house rules. */
  RandomGames(Situation level, WorkBudget budget) {
    this.budget = budget;
    board = level.board();
    hasHouseRules = true;
    exact = new Playouts(BoardState.of(level, budget.meter()::work), budget.meter());
  }

  /** Whether games on it take so long that they may be played in batches. */
  static boolean isLarge(Board board) {
    return board.rows() * board.cols() > MOST_CELLS_WITHOUT_BATCHES;
  }

  /** Makes every game set {@link #lastLooks}, which changes no game. */
  @CanIgnoreReturnValue
  RandomGames countingLooks() {
    if (exact != null) {
      exact.countingLooks();
    }
    return this;
  }

  /** Plays one game, in which every move is as likely, and returns whether it was won. */
  boolean play(SplitMix random) {
    return playGame(1, random);
  }

  /** Like {@link #play}, but quicker where moves can be drawn without a list. Counts no looks. */
  boolean playUnlisted(SplitMix random) {
    if (exact == null || !exact.isOnBitboard()) {
      return play(random);
    }
    boolean won = exact.playDrawnMoves(random);
    budget.countUpdates(exact.movesPlayed() + 1, 0);
    return won;
  }

  /** Like {@link #play}, for a player who prefers near pairs, from mildly to nearly always. */
  boolean playNearPairs(SplitMix random) {
    return playGame(2 << random.below(NEAR_PLAYERS), random);
  }

  private boolean playGame(int choices, SplitMix random) {
    if (exact == null) {
      return playInBatches(choices, random);
    }
    try {
      return exact.play(
          (LegalMoves moves) -> {
            if (exact.isOnBitboard()) {
              budget.countUpdates(1, moves.size());
            } else {
              budget.countList(moves.size());
            }
            if (hasHouseRules) {
              budget.countHouseRuleMove();
            }
            return nearestOf(choices, moves, random);
          });
    } catch (Meter.Spent stopped) {
      throw stopped.isOutOfRoom() ? tooManyMoves() : stopped;
    }
  }

  private boolean playInBatches(int choices, SplitMix random) {
    GridState state = new GridState(board, budget.meter()::work);
    int longestBatch =
        Traits.nothingMoves(board.rules())
            ? Integer.MAX_VALUE
            : (board.rows() + board.cols()) / LINES_PER_MOVE;
    LegalMoves moves =
        new ListedMoves(
            board.cols(), into -> MoveFinder.list(state.links(), into, MOST_MOVES_FOR_BATCHES));
    played.truncate(0);
    looks = 0;
    while (!state.isWon()) {
      if (!moves.update()) {
        throw tooManyMoves();
      }
      budget.countList(moves.size());
      // One game can cost more than the whole budget. It then counts as lost.
      if (moves.size() == 0 || (played.size() > 0 && budget.isSpent())) {
        return false;
      }
      int movable = moves.movableTiles();
      double looksHere = (state.choosableCount() + 1.0) / (movable + 1);
      for (int i = Math.max(1, Math.min(longestBatch, movable / MOVABLE_PER_MOVE)); i > 0; i--) {
        long move = nearestOf(choices, moves, random);
        // An earlier move of the batch may have closed this one.
        if (state.tryPlay(MoveList.unpack(move))) {
          played.add(move);
          looks += looksHere;
        }
      }
    }
    return true;
  }

  private static DealException tooManyMoves() {
    return new DealException(
        Reason.TOO_LARGE_TO_RATE,
        "The board has too many moves to deal to a target: a position has over a million."
            + " Use more faces.");
  }

  private static long nearestOf(int choices, LegalMoves moves, SplitMix random) {
    long nearest = moves.get(random.below(moves.size()));
    for (int choice = 1; choice < choices; choice++) {
      long move = moves.get(random.below(moves.size()));
      nearest = MoveFinder.distance(move) < MoveFinder.distance(nearest) ? move : nearest;
    }
    return nearest;
  }

  long[] lastGame() {
    return exact == null ? played.toArray() : exact.lastGame();
  }

  int lastLength() {
    return exact == null ? played.size() : exact.movesPlayed();
  }

  /** The looks that one move of the last game took. Games in batches do not keep them. */
  double looksBefore(int step) {
    return requireNonNull(exact).looksBefore(step);
  }

  /** The sum over the moves of the last game. */
  double lastLooks() {
    return exact == null ? looks : exact.totalLooks();
  }
}
