package dev.lianliankan.text.internal;

import static com.google.common.base.MoreObjects.firstNonNull;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A pair of brackets in pasted code with what it holds, or a statement outside all brackets. */
final class Brackets {
  /** Null for a statement. */
  final @Nullable Brackets outer;

  final char closer;
  final int line;
  final int depth;

  /** The nearest key or variable that it stands under, or "". */
  final String name;

  /** The plain values directly inside that have no key. */
  final List<Token> values = new ArrayList<>();

  final List<Brackets> children = new ArrayList<>();

  /** The values under those of its keys that matter, such as "width". */
  final Map<String, String> settings = new HashMap<>();

  /** The latest key of an object, or the variable of a statement. */
  @Nullable String key;

  /** Whether it follows a word, as in {@code int[]}. */
  boolean followsWord;

  /** Whether it holds empty brackets after a word. They are part of a type or a call, not a row. */
  boolean hasType;

  /** How many of the values came before the last comma. */
  int valuesBeforeComma;

  /** The line of its last value. */
  int lastValueLine;

  private int onLastLine;

  /** The number of values on each finished line: 0 before there is one, and -1 if they differ. */
  private int onEachLine;

  Brackets(@Nullable Brackets outer, char closer, int line) {
    this.outer = outer;
    this.closer = closer;
    this.line = line;
    depth = outer == null ? 0 : outer.depth + 1;
    name = outer == null ? "" : outer.key == null ? outer.name : outer.key;
  }

  /** Whether it holds plain values and nothing else, and so may be a row. */
  boolean isFlat() {
    return depth > 0 && key == null && children.isEmpty();
  }

  boolean hasOnlyStrings() {
    return Iterables.all(values, value -> value.quoted);
  }

  void add(Token token, int valueLine) {
    if (valueLine != lastValueLine) {
      onEachLine = valuesPerLine();
      onLastLine = 0;
      lastValueLine = valueLine;
    }
    onLastLine++;
    values.add(token);
  }

  /** How many values were typed on each line, or -1 if the lines differ. */
  int valuesPerLine() {
    return onEachLine == 0 || onEachLine == onLastLine ? onLastLine : -1;
  }

  /** Whether it stands under this key, at any depth. */
  boolean isUnder(String wanted) {
    return name.equals(wanted) || (outer != null && outer.isUnder(wanted));
  }

  /**
   * The width that the nearest object round it gives for so many cells, or 0. One that does not fit
   * them is the width of something else, such as a picture.
   */
  int declaredWidth(long cells) {
    int width = firstNonNull(Ints.tryParse(settings.getOrDefault("width", "")), 0);
    int height = firstNonNull(Ints.tryParse(settings.getOrDefault("height", "")), 0);
    boolean fits = width > 0 && (height > 0 ? (long) width * height == cells : cells % width == 0);
    return fits ? width : outer == null ? 0 : outer.declaredWidth(cells);
  }
}
