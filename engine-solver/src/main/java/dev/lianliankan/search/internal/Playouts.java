package dev.lianliankan.search.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.LongList;
import dev.lianliankan.core.internal.MoveList;
import dev.lianliankan.core.internal.SplitMix;
import dev.lianliankan.path.internal.BitboardState;
import dev.lianliankan.path.internal.BoardState;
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
  private final int rows;
  private final int cols;
  private final LongList moves = new LongList();
  private final LongList played = new LongList();

  /** By cell: the last position in which its tile had a move. Empty unless looks are counted. */
  private int[] lastMovable = new int[0];

  private @Nullable PairDraw draw;
  private int position;
  private double[] looks = new double[0];
  private double totalLooks;

  public Playouts(Board board, Meter meter) {
    this(board, BoardState.of(board, meter::work), meter);
  }

  /** The start holds the board, and is only read. */
  public Playouts(Board board, BoardState start, Meter meter) {
    this.meter = meter;
    rows = board.rows();
    cols = board.cols();
    this.start = start;
    longestGame = start.longestGame();
    state = start.copy();
  }

  /** Makes every game count its looks, which changes no game. */
  @CanIgnoreReturnValue
  public Playouts countingLooks() {
    lastMovable = new int[rows * cols];
    // Enough unless a house rule adds tiles. Growing it in a game makes the JIT compile play again.
    looks = new double[start.tileCount() / 2];
    return this;
  }

  /** Plays one game, and returns whether it was won. */
  public boolean play(SplitMix random) {
    return play(legal -> legal.get(random.below(legal.size())));
  }

  /** The same for a player who chooses each move from the sorted legal ones in another way. */
  public boolean play(ToLongFunction<LongList> player) {
    restart();
    while (!state.isWon()) {
      meter.work(state.costOfMoves());
      if (!state.listMoves(moves)) {
        throw Meter.outOfRoom();
      }
      if (moves.size() == 0 || played.size() == longestGame) {
        return false;
      }
      if (lastMovable.length > 0) {
        countLooks();
      }
      long move = player.applyAsLong(moves);
      state.play(move);
      played.add(move);
    }
    return true;
  }

  public boolean canDrawMoves() {
    return state instanceof BitboardState;
  }

  /**
   * Plays a game without listing moves, if it {@linkplain #canDrawMoves can}. Every game is as
   * likely as in {@link #play(SplitMix)}, but a seed gives another one, and no looks are counted.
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
    looks[step] = (state.choosableCount() + 1.0) / (movableTiles() + 1);
    totalLooks += looks[step];
  }

  private int movableTiles() {
    position++;
    int count = 0;
    for (int i = 0; i < moves.size(); i++) {
      count += mark(MoveList.first(moves.get(i))) + mark(MoveList.second(moves.get(i)));
    }
    return count;
  }

  /** Returns 1 for a cell that is new in this position, without a branch to mispredict. */
  private int mark(int cell) {
    int index = MoveList.row(cell) * cols + MoveList.col(cell);
    int age = position - lastMovable[index];
    lastMovable[index] = position;
    return (age | -age) >>> 31;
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
