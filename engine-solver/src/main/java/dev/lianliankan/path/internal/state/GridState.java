package dev.lianliankan.path.internal.state;

import dev.lianliankan.core.Board;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Rules;
import dev.lianliankan.core.internal.grid.Grid;
import dev.lianliankan.core.internal.grid.Palette;
import dev.lianliankan.core.internal.grid.Storage;
import dev.lianliankan.core.internal.rules.ChangeListener;
import dev.lianliankan.core.internal.rules.Transition;
import dev.lianliankan.core.internal.util.LongList;
import dev.lianliankan.core.internal.util.MoveList;
import dev.lianliankan.path.internal.link.Legality;
import dev.lianliankan.path.internal.link.Links;
import dev.lianliankan.path.internal.scan.MoveFinder;
import java.util.function.LongConsumer;

/** The general position: any size, any rules, any pieces. */
public final class GridState extends BoardState {
  private Links links;

  /** Takes the grid over. */
  public GridState(Grid grid, Palette palette, Rules rules) {
    links = new Links(grid, palette, rules);
  }

  public GridState(Board board) {
    this(Storage.grid(board).fork(), Storage.palette(board), board.rules());
  }

  /** Tells a listener the work of long searches for links. It may throw to end one. */
  public GridState(Board board, LongConsumer workListener) {
    this(board);
    links.reportingTo(workListener);
  }

  /** The links of this position as it changes, until it is loaded with another. */
  public Links links() {
    return links;
  }

  /** The board as it stands. Nothing may be played here afterwards. */
  public Board toBoard() {
    return Storage.board(links.grid(), links.palette(), links.rules());
  }

  /** Plays a move, which may name any cells at all, if it is legal. Returns whether it was. */
  public boolean tryPlay(Move move) {
    boolean legal = Legality.isLegal(links, move);
    if (legal) {
      play(MoveList.pack(move));
    }
    return legal;
  }

  @Override
  public BoardState copy() {
    return new GridState(toBoard());
  }

  @Override
  public void load(BoardState source) {
    links = new Links(((GridState) source).links.grid().fork(), links.palette(), links.rules());
  }

  @Override
  public int tileCount() {
    return links.grid().tileCount();
  }

  @Override
  public int choosableCount() {
    return links.grid().choosableCount();
  }

  @Override
  public void listMoves(LongList moves) {
    moves.truncate(0);
    for (long move : MoveFinder.all(links)) {
      moves.add(move);
    }
  }

  @Override
  public void play(long move, ChangeListener listener) {
    Transition.play(links.grid(), links.palette(), links.rules(), move, listener);
  }

  @Override
  public int family(int cell) {
    return links.palette().family(links.code(cell));
  }

  @Override
  public void writeKey(LongList key) {
    key.truncate(0);
    Palette palette = links.palette();
    links
        .grid()
        .forEachPiece(
            (row, col, code) -> {
              // Single tiles of one kind are alike to a search. Each other piece is its code.
              boolean single = code >= 0 && !palette.isStack(code);
              long piece = single ? 1L << 32 | palette.kind(code) : code & 0xffffffffL;
              key.add((long) MoveList.cell(row, col) << 33 | piece);
            });
  }

  @Override
  public int footprint() {
    // Bit lines and scratch space, and the blocks of codes that falling tiles have copied.
    return 512 + costOfMoves() / 2 + 4 * (int) Math.min(costOfMoves(), 1024L * tileCount());
  }

  @Override
  public int costOfMoves() {
    return (links.grid().rows() + 2) * (links.grid().cols() + 2);
  }
}
