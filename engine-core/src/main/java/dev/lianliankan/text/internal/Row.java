package dev.lianliankan.text.internal;

/** A row as typed: its cells are ids in {@link Tokens}. */
final class Row {
  final int line;
  final int[] cells;

  Row(int line, int[] cells) {
    this.line = line;
    this.cells = cells;
  }
}
