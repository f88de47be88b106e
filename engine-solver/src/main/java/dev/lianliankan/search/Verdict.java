package dev.lianliankan.search;

/** Whether some sequence of moves clears a board, without shuffling. */
public enum Verdict {
  /** One does, and comes with the verdict. A cleared board is solvable. */
  SOLVABLE,
  /** None does. This is proved, never guessed. */
  UNSOLVABLE,
  /** The budget ran out, or the thread was interrupted, before either was shown. */
  UNKNOWN
}
