package dev.lianliankan.internal.frozen.games;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.SplitMix;
import dev.lianliankan.path.internal.state.BoardState;
import dev.lianliankan.search.internal.Meter;

/**
 * Random games on one board. Each move is drawn by its index in the row-major move list, so that a
 * seed gives the same game however the list is found: deals depend on that.
 */
public final class Playouts {
  private final BoardState start;
  private final BoardState state;
  private final Meter meter;
  private final LongList moves = new LongList();
  private final LongList played = new LongList();

  public Playouts(Board board, Meter meter) {
    this.meter = meter;
    start = BoardState.of(board);
    state = start.copy();
  }

  /** Plays one game, and returns whether it cleared the board. */
  public boolean play(SplitMix random) {
    state.load(start);
    played.truncate(0);
    meter.work(1);
    while (state.tileCount() > 0) {
      meter.work(state.costOfMoves());
      state.listMoves(moves);
      if (moves.size() == 0) {
        return false;
      }
      moves.sortDistinct();
      long move = moves.get(random.below(moves.size()));
      state.play(move);
      played.add(move);
    }
    return true;
  }

  /** The moves of the last game. */
  public long[] lastGame() {
    return played.toArray();
  }

  /** The tiles that the last game left. */
  public int tilesLeft() {
    return state.tileCount();
  }
}
