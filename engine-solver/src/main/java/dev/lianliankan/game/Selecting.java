package dev.lianliankan.game;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.path.Moves;
import dev.lianliankan.path.Refusal;
import org.jspecify.annotations.Nullable;

/** What a click on a cell means. */
final class Selecting {
  private Selecting() {}

  /** The legal move that the click completes, or null. */
  static @Nullable Move completedMove(Session session, Position tile) {
    Move move = session.selection == null ? null : Move.of(session.selection, tile);
    return move != null && Moves.isLegal(session.frame.board, move) ? move : null;
  }

  /** A click that completes no legal move. */
  static Outcome select(Session before, Position tile) {
    Board board = before.frame.board;
    try {
      Permits.requirePlaying(before);
      if (!board.hasTile(tile)) {
        throw new Vetoed(board.contains(tile) ? Refusal.NO_TILE : Refusal.OFF_BOARD);
      }
    } catch (Vetoed vetoed) {
      return Outcome.refused(vetoed, before, before);
    }
    Session after = before.copy();
    after.selection = tile.equals(before.selection) ? null : tile;
    if (after.selection == null) {
      return Outcome.of(Outcome.Kind.DESELECTED, before, after);
    }
    if (before.selection == null) {
      return Outcome.of(Outcome.Kind.SELECTED, before, after);
    }
    Move move = Move.of(before.selection, tile);
    return Outcome.refused(new Vetoed(Moves.refusal(board, move).get(), move), before, after);
  }
}
