package dev.lianliankan.text.internal.lenient;

import dev.lianliankan.text.internal.canonical.Row;
import dev.lianliankan.text.internal.canonical.RowBuffer;
import dev.lianliankan.text.internal.canonical.Tokens;
import java.util.ArrayList;
import java.util.List;

/** What has been seen inside one pair of brackets. */
final class BracketScope {
  final char closer;
  final int line;
  final RowBuffer values;

  /** The lists of plain values directly inside. */
  final List<Row> rows = new ArrayList<>();

  /** How many of the values came before the last comma. */
  int settled;

  /** Whether it follows a word, as in {@code int[]}. */
  boolean followsWord;

  boolean hasKeys;
  boolean hasLists;
  boolean hasGrid;
  boolean hasBareValue;

  BracketScope(char closer, int line, Tokens tokens) {
    this.closer = closer;
    this.line = line;
    values = new RowBuffer(tokens);
  }
}
