package dev.lianliankan.search.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.BitboardState;
import dev.lianliankan.path.internal.BoardState;
import dev.lianliankan.path.internal.LegalMoves;
import dev.lianliankan.path.internal.MoveFinder;
import dev.lianliankan.path.internal.PairDraw;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Random games on one board. Each move is drawn by its index in the sorted move list, so that a
 * seed gives the same game however the list is found: deals depend on that.
 */
public final class Playouts {
  private final BoardState start;
  private final BoardState state;
  private final Meter meter;
  private final int longestGame;
  private final LegalMoves moves;
  private final LongList played = new LongList();

  private @Nullable PairDraw draw;
  private boolean countsLooks;
  private double[] looks = new double[0];
  private double totalLooks;

  public Playouts(Board board, Meter meter) {
    this(BoardState.of(board, meter::work), meter);
  }

  /** The start is only read. */
  public Playouts(BoardState start, Meter meter) {
    this.meter = meter;
    this.start = start;
    longestGame = start.longestGame();
    state = start.copy();
    moves = state.legalMoves();
  }

  /** Makes every game count its looks, which changes no game. */
  @CanIgnoreReturnValue
  public Playouts countingLooks() {
    countsLooks = true;
    // Enough unless a house rule adds tiles. Growing it in a game makes the JIT compile play again.
    looks = new double[start.tileCount() / 2];
    return this;
  }

  /** Plays one game, and returns whether it was won. */
  public boolean play(SplitMix random) {
    return play(legal -> legal.get(random.below(legal.size())));
  }

  /** The same for a player who chooses each move from the sorted legal ones in another way. */
  public boolean play(ToLongFunction<LegalMoves> player) {
    restart();
    while (!state.isWon()) {
      meter.work(state.costOfMoves());
      if (!moves.update()) {
        throw Meter.outOfRoom();
      }
      if (moves.size() == 0 || played.size() == longestGame) {
        return false;
      }
      if (countsLooks) {
        countLooks();
      }
      long move = player.applyAsLong(moves);
      state.play(move);
      played.add(move);
    }
    return true;
  }

  public boolean isOnBitboard() {
    return state instanceof BitboardState;
  }

  /**
   * Plays a game without listing moves, which needs a {@linkplain #isOnBitboard bitboard}. Every
   * game is as likely as in {@link #play(SplitMix)}, but a seed gives another one, and no looks are
   * counted.
   */
  public boolean playDrawnMoves(SplitMix random) {
    if (draw == null) {
      draw = ((BitboardState) state).newDraw();
    }
    restart();
    draw.restart();
    for (long move = draw.next(random); move != MoveFinder.NONE; move = draw.next(random)) {
      meter.work(state.costOfMoves());
      state.play(move);
      played.add(move);
    }
    return state.isWon();
  }

  private void restart() {
    state.load(start);
    played.truncate(0);
    totalLooks = 0;
    meter.work(1);
  }

  private void countLooks() {
    int step = played.size();
    if (step == looks.length) {
      looks = Arrays.copyOf(looks, 2 * step + 64);
    }
    looks[step] = (state.choosableCount() + 1.0) / (moves.movableTiles() + 1);
    totalLooks += looks[step];
  }

  /** The moves of the last game. */
  public long[] lastGame() {
    return played.toArray();
  }

  public int movesPlayed() {
    return played.size();
  }

  /** Whether the last game ended for lack of a move, and was neither won nor given up. */
  public boolean gotStuck() {
    return !state.isWon() && moves.size() == 0;
  }

  /** The tiles that the last game left. */
  public int tilesLeft() {
    return state.tileCount();
  }

  /** The looks that one move of the last game took. */
  public double looksBefore(int step) {
    return looks[step];
  }

  /** The looks of all moves of the last game together. */
  public double totalLooks() {
    return totalLooks;
  }
}
