package dev.lianliankan.core.internal.rules;

/** Hears each step of a {@link Transition}, just after the grid shows it. Cells are packed. */
public interface ChangeListener {
  ChangeListener NONE = new ChangeListener() {};

  /** The tile with this code left the cell. */
  default void removed(int cell, int code) {}

  /** A piece fell. Under a gravity of two passes it may fall twice. */
  default void fell(int from, int to) {}
}
