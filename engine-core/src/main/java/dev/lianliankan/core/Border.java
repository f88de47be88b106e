package dev.lianliankan.core;

/**
 * Whether a path may leave the board. More kinds may be added, so give a {@code switch} a default.
 */
public enum Border {
  /** A ring of empty cells, one wide, surrounds the board. This is the classic rule. */
  OPEN,
  /** Paths stay inside the board. */
  CLOSED;

  /** Returns the word for this border in files and on the command line. */
  public String keyword() {
    return this == OPEN ? "open" : "closed";
  }
}
