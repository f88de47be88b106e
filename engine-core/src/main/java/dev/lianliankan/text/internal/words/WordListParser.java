package dev.lianliankan.text.internal.words;

import dev.lianliankan.core.WordList;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.Notice;
import dev.lianliankan.text.internal.FaceText;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.TextLines;
import dev.lianliankan.text.internal.TextNotice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a word list: two columns, perhaps numbered, under perhaps a title and a header row. */
public final class WordListParser {
  private static final int MOST_TITLE_LINES = 3;

  private final Problems problems = new Problems();
  private final List<Notice> notices;

  private WordListParser(List<Notice> notices) {
    this.notices = notices;
  }

  /** Adds to {@code notices}. */
  public static WordList parse(TextLines lines, List<Notice> notices) throws IOException {
    WordListParser parser = new WordListParser(notices);
    try {
      return parser.parse(WordRow.readAll(lines, parser.problems));
    } catch (FormatException e) {
      throw parser.problems.endingWith(e);
    }
  }

  private WordList parse(List<WordRow> all) {
    List<WordRow> rows = withoutHeaderRow(withoutNumbers(withoutTitle(all)));
    List<WordList.Line> lines = new ArrayList<>();
    for (WordRow row : rows) {
      try {
        lines.add(lineOf(row.words));
      } catch (FormatException e) {
        problems.add(row.line, e);
      }
    }
    problems.throwIfAny();
    if (lines.isEmpty()) {
      throw Problems.refusal(
          "There are no words in this word list.", "Write a pair on each line, such as big,large.");
    }
    return WordList.of(lines);
  }

  private static WordList.Line lineOf(List<String> words) {
    if (words.size() == 1) {
      throw Problems.refusal(
          Quoting.show(words.get(0)) + " has no partner.",
          "Add the second word in the next column, or start the line with // to leave it out.");
    }
    if (words.size() > 2) {
      throw Problems.refusal(
          "The line has more than two columns: " + Quoting.show(words.get(2)) + " is a third.",
          "Keep two columns, and put quotes round a word that holds the separator.");
    }
    return WordList.Line.of(FaceText.read(words.get(0)), FaceText.read(words.get(1)));
  }

  private List<WordRow> withoutTitle(List<WordRow> rows) {
    int count = 0;
    while (count < rows.size() && rows.get(count).mayBeTitle()) {
      count++;
    }
    if (count == rows.size() || count > MOST_TITLE_LINES) {
      return rows;
    }
    for (WordRow row : rows.subList(0, count)) {
      leaveOut(row, "a title");
    }
    return rows.subList(count, rows.size());
  }

  /** Drops a first of three columns that counts upwards, under any label. */
  private List<WordRow> withoutNumbers(List<WordRow> rows) {
    long last = -1;
    for (int i = 0; i < rows.size(); i++) {
      long number = rows.get(i).number();
      if (number <= last && (i > 0 || rows.size() == 1)) {
        return rows;
      }
      last = number;
    }
    List<WordRow> shorter = new ArrayList<>();
    for (WordRow row : rows) {
      if (shorter.isEmpty() && row.number() < 0 && row.line == rows.get(0).line) {
        leaveOut(row, "the header row");
      } else {
        shorter.add(new WordRow(row.line, row.words.subList(1, 3), false));
      }
    }
    if (!shorter.isEmpty()) {
      notices.add(TextNotice.NUMBER_COLUMN.noticeAt(shorter.get(0).line, 1));
    }
    return shorter;
  }

  /** A title that has the separator in it looks like a pair, but stands above the header row. */
  private List<WordRow> withoutHeaderRow(List<WordRow> rows) {
    for (int at = 0; at < Math.min(rows.size(), 2); at++) {
      List<WordRow> below = rows.subList(at + 1, rows.size());
      boolean labels =
          at == 0
              ? HeaderRow.areIn(rows.get(0), below)
              : HeaderRow.areIn(rows.get(1), below) && HeaderRow.areIn(rows.get(0), below);
      if (labels) {
        if (at == 1) {
          leaveOut(rows.get(0), "a title");
        }
        leaveOut(rows.get(at), "the header row");
        return below;
      }
    }
    return rows;
  }

  private void leaveOut(WordRow row, String role) {
    String text = Quoting.show(String.join(", ", row.words));
    notices.add(
        (role.equals("a title") ? TextNotice.LIST_TITLE : TextNotice.HEADER_ROW)
            .noticeAt(row.line, text));
  }
}
