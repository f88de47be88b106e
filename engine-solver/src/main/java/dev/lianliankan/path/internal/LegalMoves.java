package dev.lianliankan.path.internal;

/** Follows the legal moves of a changing position. They are packed, each once and in order. */
public interface LegalMoves {
  /**
   * Catches up with the position. Returns false, and keeps only some moves, if they are too many.
   */
  boolean update();

  int size();

  long get(int index);

  /** How many tiles have a move. */
  int movableTiles();
}
