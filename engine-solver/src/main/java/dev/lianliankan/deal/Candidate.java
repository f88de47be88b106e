package dev.lianliankan.deal;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.Palette;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Faces on a shape, with a solution if one is known, and the figures of its random games so far.
 */
final class Candidate {
  /**
   * A few games understate their own spread, so we assume that the looks of one move vary by at
   * least this many times their mean.
   */
  private static final double LEAST_RELATIVE_ERROR = 1.2;

  final Shape shape;

  /** By place. */
  final int[] codes;

  final Board board;

  /** How many pairs of tiles side by side match. */
  final int twins;

  private final Palette palette;
  private final Supplier<RandomGames> newPlayer;
  private @Nullable RandomGames player;
  private long @Nullable [] solution;
  private int games;
  private int gamesWithLooks;
  private int wins;
  private int nearGames;
  private int nearWins;

  // Sums over the games with looks, of a game's moves m and its total looks s.
  private double sumM;
  private double sumS;
  private double sumMM;
  private double sumMS;
  private double sumSS;

  /**
   * The board has the palette's codes on the shape. The games are made when the first is needed.
   */
  Candidate(
      Shape shape,
      int[] codes,
      Palette palette,
      Board board,
      long @Nullable [] solution,
      Supplier<RandomGames> games) {
    this.shape = shape;
    this.codes = codes;
    this.board = board;
    this.solution = solution;
    this.palette = palette;
    newPlayer = games;
    twins = shape.countAdjacent(this::matches);
  }

  boolean matches(int place, int other) {
    return palette.matches(codes[place], codes[other]);
  }

  private RandomGames player() {
    if (player == null) {
      player = newPlayer.get().countingLooks();
    }
    return player;
  }

  /** Plays one more game, for the win rate alone. */
  void play(SplitMix random) {
    count(player().playUnlisted(random));
  }

  /** Plays one more game, for both figures. The result tells how it went, until the next one. */
  @CanIgnoreReturnValue
  RandomGames playWithLooks(SplitMix random) {
    count(player().play(random));
    gamesWithLooks++;
    double moves = player().lastLength();
    double looks = player().lastLooks();
    sumM += moves;
    sumS += looks;
    sumMM += moves * moves;
    sumMS += moves * looks;
    sumSS += looks * looks;
    return player();
  }

  /** If no solution is known, a win becomes the solution. */
  private void count(boolean won) {
    games++;
    wins += won ? 1 : 0;
    if (won
        && solution == null
        && PlanBuilder.slidesIfAllowed(board.rules(), player().lastGame())) {
      solution = player().lastGame();
    }
  }

  /** Plays one more game of a player who prefers near pairs. */
  void playNearPairs(SplitMix random) {
    nearGames++;
    nearWins += player().playNearPairs(random) ? 1 : 0;
  }

  boolean isSolved() {
    return solution != null;
  }

  long[] moves() {
    return requireNonNull(solution);
  }

  Solution solution() {
    return Solution.of(board, new MoveList(moves()));
  }

  int nearGames() {
    return nearGames;
  }

  /** The win rate of a player who prefers near pairs; 1 until one has played. */
  double nearWinRate() {
    return nearGames == 0 ? 1 : (double) nearWins / nearGames;
  }

  int games() {
    return games;
  }

  int gamesWithLooks() {
    return gamesWithLooks;
  }

  /** How many games the moves so far would make, if each cleared the board. */
  int wholeGames() {
    return (int) (2 * sumM / codes.length);
  }

  double winRate() {
    return (double) wins / games;
  }

  double looks() {
    return sumM == 0 ? 0 : sumS / sumM;
  }

  /** The standard error of the looks. */
  double looksError() {
    double looks = looks();
    double squares = sumSS - 2 * looks * sumMS + looks * looks * sumMM;
    double least = LEAST_RELATIVE_ERROR * looks;
    return sumM == 0 ? 0 : Math.sqrt(Math.max(squares, least * least * sumM)) / sumM;
  }

  WinRate measuredWinRate() {
    return WinRate.of(wins, games);
  }
}
