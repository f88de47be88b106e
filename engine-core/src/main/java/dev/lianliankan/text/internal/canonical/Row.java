package dev.lianliankan.text.internal.canonical;

/** A row as typed: its cells are ids in {@link Tokens}. */
public final class Row {
  public final int line;
  public final int[] cells;

  public Row(int line, int[] cells) {
    this.line = line;
    this.cells = cells;
  }
}
