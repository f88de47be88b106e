package dev.lianliankan.search;

/** Whether the board can still be cleared after a move. */
public enum Safety {
  /** It can. */
  SAFE,
  /** It cannot. This is proved, never guessed. */
  LOST,
  /** The budget ran out, or the thread was interrupted, before either was shown. */
  UNKNOWN;

  static Safety of(Verdict verdict) {
    return switch (verdict) {
      case SOLVABLE -> SAFE;
      case UNSOLVABLE -> LOST;
      case UNKNOWN -> UNKNOWN;
    };
  }
}
