package dev.lianliankan.examples.swing.art;

/** How a tile sits on the table. */
public enum TileState {
  RESTING,
  HOVERED,
  SELECTED,
  /** Pressed into the table. */
  HINTED,
  REFUSED
}
