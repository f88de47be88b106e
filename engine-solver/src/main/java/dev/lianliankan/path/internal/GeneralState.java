package dev.lianliankan.path.internal;

import dev.lianliankan.core.Move;

/** A position that can also show its cells and judge any move, as the tuned bitboard cannot. */
public abstract class GeneralState extends BoardState {
  /** The cells and links of this position. Ask again after a move or a load. */
  public abstract Links links();

  /** Plays a move, which may name any cells at all, if it is legal. Returns whether it was. */
  public abstract boolean tryPlay(Move move);

  /** Whether removing a tile of this code brings the win nearer. */
  public abstract boolean isWanted(int code);

  @Override
  public final LegalMoves legalMoves() {
    return new ListedMoves(links().grid().cols(), this::listMoves);
  }

  @Override
  public final int tileCount() {
    return links().grid().tileCount();
  }

  @Override
  public final int choosableCount() {
    return links().grid().choosableCount();
  }

  @Override
  public final int family(int cell) {
    return links().palette().family(links().code(cell));
  }
}
