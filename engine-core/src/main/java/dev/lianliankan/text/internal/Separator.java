package dev.lianliankan.text.internal;

import dev.lianliankan.text.FormatException;
import java.util.ArrayList;
import java.util.List;

/** What stands between the cells of a line. */
public enum Separator {
  TABS,
  COMMAS,
  SEMICOLONS,
  SPACES,
  /** Nothing: each character, as a person sees it, is a cell. */
  NONE;

  /** Is given each cell of a line, without its quotes or the spaces round it. */
  public interface CellSink {
    void cell(String text, boolean quoted);
  }

  /** Whether a cell may be blank or hold spaces, as in a spreadsheet. */
  public boolean isDelimiter() {
    return this != SPACES && this != NONE;
  }

  public boolean matches(char c) {
    if (this == SPACES) {
      return Chars.isSpace(c);
    }
    return (this == TABS && c == '\t')
        || (this == COMMAS && Chars.isComma(c))
        || (this == SEMICOLONS && Chars.isSemicolon(c));
  }

  public int countIn(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += matches(text.charAt(i)) ? 1 : 0;
    }
    return count;
  }

  /** The cells of a line. Misplaced quotes give a format exception with no line. */
  public List<String> split(String line) {
    List<String> cells = new ArrayList<>();
    split(line, (text, quoted) -> cells.add(text));
    return cells;
  }

  /** The same, one at a time. */
  public void split(String line, CellSink sink) {
    if (this == SPACES) {
      splitWords(line, sink);
    } else if (this == NONE) {
      Graphemes.split(Chars.strip(line), sink);
    } else {
      splitFields(line, sink);
    }
  }

  private void splitWords(String line, CellSink sink) {
    int length = line.length();
    int at = 0;
    while (at < length) {
      char first = line.charAt(at);
      if (Chars.isSpace(first)) {
        at++;
      } else if (first == '"') {
        at = readQuoted(line, at, sink);
      } else {
        int start = at++;
        while (at < length && !Chars.isSpace(line.charAt(at))) {
          at++;
        }
        sink.cell(line.substring(start, at++), false);
      }
    }
  }

  private void splitFields(String line, CellSink sink) {
    for (int at = 0; at <= line.length(); at++) {
      at = skipPadding(line, at);
      if (line.startsWith("\"", at)) {
        at = readQuoted(line, at, sink);
      } else {
        int start = at;
        while (at < line.length() && !matches(line.charAt(at))) {
          at++;
        }
        sink.cell(Chars.strip(line.substring(start, at)), false);
      }
    }
  }

  /** Returns the index of the separator after the cell, or the length. */
  private int readQuoted(String line, int start, CellSink sink) {
    StringBuilder text = new StringBuilder();
    int end = Quoting.read(line, start, text);
    if (end < 0) {
      throw unclosedQuote(0);
    }
    end = skipPadding(line, end);
    if (end < line.length() && !matches(line.charAt(end))) {
      throw Problems.refusal(
          "Text follows the closing quote of " + Quoting.show(text.toString()) + ".",
          "Put the whole cell in quotes, and write a quote inside it twice.");
    }
    sink.cell(text.toString(), true);
    return end;
  }

  private int skipPadding(String line, int from) {
    int at = from;
    while (at < line.length() && Chars.isSpace(line.charAt(at)) && !matches(line.charAt(at))) {
      at++;
    }
    return at;
  }

  public static FormatException unclosedQuote(int line) {
    return Problems.refusal(
        line,
        "A quote is never closed.",
        "Close it. A quote that is part of the text is written twice, inside quotes.");
  }
}
