package dev.lianliankan.search.internal;

import dev.lianliankan.core.Board;
import dev.lianliankan.path.internal.LongList;

/**
 * Random games on one board. Each move is drawn by its index in the row-major move list, so that a
 * seed gives the same game however the list is found: deals depend on that.
 */
public final class Playouts {
  private final Table start;
  private final Table table;
  private final Meter meter;
  private final LongList moves = new LongList();
  private final LongList played = new LongList();

  public Playouts(Board board, Meter meter) {
    this.meter = meter;
    start = Table.of(board);
    table = start.copy();
  }

  /** Plays one game, and returns whether it cleared the board. */
  public boolean play(Dice dice) {
    table.load(start);
    played.truncate(0);
    meter.work(1);
    while (table.tileCount() > 0) {
      meter.work(table.costOfMoves());
      table.listMoves(moves);
      if (moves.size() == 0) {
        return false;
      }
      moves.sortDistinct();
      long move = moves.get(dice.below(moves.size()));
      table.play(move);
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
    return table.tileCount();
  }
}
