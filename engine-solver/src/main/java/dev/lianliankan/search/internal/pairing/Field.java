package dev.lianliankan.search.internal.pairing;

import dev.lianliankan.core.Board;
import dev.lianliankan.path.internal.link.BitboardLinks;

/** Which places are linked, while tiles are lifted off a board and put back. */
abstract class Field {
  static Field of(Board board, Tiles tiles) {
    return BitboardLinks.suits(board) ? new WordField(board, tiles) : new GridField(board, tiles);
  }

  /** Lifts a tile that is there, or puts back one that is not. */
  abstract void toggle(int tile);

  /** Puts back every tile. */
  abstract void reset();

  /** Looks round from a tile's place. If it returns false, only its neighbours are linked to it. */
  abstract boolean look(int tile);

  /**
   * Whether two places are linked, with or without their tiles. It may miss a link that has opened
   * since it last looked from either.
   */
  abstract boolean linked(int tile, int other);

  /** About how many units of a meter's work one link test is. */
  abstract int costOfLink();
}
