package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.core.Board;
import java.util.List;

/** A row as typed, or a flat array of a whole board. */
record Row(int line, List<Token> cells) {
  int width() {
    return cells.size();
  }

  boolean isBlank() {
    return Iterables.all(cells, Token::isBlank);
  }

  /** Throws a format exception if no board is so wide. */
  void checkWidth() {
    if (width() > Board.MAX_SIDE) {
      throw Limits.tooManyColumns(line);
    }
  }

  /** Its cells as rows of this width. A width that does not fit is a format exception. */
  List<Row> cut(int width) {
    if (width() % width != 0) {
      throw TextProblem.WRONG_WIDTH.refusalAt(line, width(), width);
    }
    return Lists.transform(Lists.partition(cells, width), part -> new Row(line, part));
  }
}
