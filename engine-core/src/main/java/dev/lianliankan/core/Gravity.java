package dev.lianliankan.core;

import com.google.common.base.Ascii;

/**
 * How tiles move after each move. Nothing falls before the first move; after it, every line packs.
 * Tiles keep their order in a line, and walls cut a line into sections that pack separately. Of n
 * rows or columns the first half is the first n / 2, rounded down. More kinds may be added, so give
 * a {@code switch} a default.
 */
public enum Gravity {
  /** Tiles stay where they are. This is the classic rule. */
  NONE,
  /** Tiles move down. */
  DOWN,
  /** Tiles move up. */
  UP,
  /** Tiles move left. */
  LEFT,
  /** Tiles move right. */
  RIGHT,
  /** The top half moves up and the bottom half down. */
  SPLIT_VERTICAL,
  /** The left half moves left and the right half right. */
  SPLIT_HORIZONTAL,
  /** The top half moves down and the bottom half up; no tile crosses the divide. */
  GATHER_VERTICAL,
  /** The left half moves right and the right half left; no tile crosses the divide. */
  GATHER_HORIZONTAL,
  /** Rows of the top half move left, rows of the bottom half right. */
  SHEAR_HORIZONTAL,
  /** Columns of the left half move down, columns of the right half up. */
  SHEAR_VERTICAL,
  /** {@link #SPLIT_HORIZONTAL}, then {@link #SPLIT_VERTICAL}, once each. */
  OUTWARD,
  /** {@link #GATHER_HORIZONTAL}, then {@link #GATHER_VERTICAL}, once each. */
  INWARD;

  /** Returns the word for this gravity in files and on the command line: "split-vertical". */
  public String keyword() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }
}
