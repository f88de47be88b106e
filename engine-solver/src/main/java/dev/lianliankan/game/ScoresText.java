package dev.lianliankan.game;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The text of a high-score table. */
final class ScoresText {
  private static final ImmutableSet<String> NAMES = ImmutableSet.of("keep", "entry", "end");

  /** Indexed by 1 for undo plus 2 for the solution. */
  private static final ImmutableList<String> MARKS =
      ImmutableList.of("-", "undo", "solution", "undo+solution");

  private ScoresText() {}

  static String format(HighScores table) {
    StringBuilder text = new StringBuilder(Document.versionLine("scores"));
    text.append("keep: ").append(table.capacity()).append('\n');
    for (HighScore entry : table.entries()) {
      text.append("entry: ").append(format(entry)).append('\n');
    }
    return text.append("end: scores\n").toString();
  }

  static String format(HighScore entry) {
    String marks = MARKS.get((entry.usedUndo() ? 1 : 0) + (entry.usedSolution() ? 2 : 0));
    return Joiner.on(' ')
        .join(entry.score(), entry.level(), entry.date(), marks, Quoting.quote(entry.name()));
  }

  static HighScores read(Document document) throws IOException {
    document.requireVersion("scores");
    Settings settings = new Settings(document.problems);
    List<HighScore> entries = new ArrayList<>();
    for (document.skipBlanks(); !document.atEnd(); document.skipBlanks()) {
      Header header = document.knownHeader(NAMES);
      if (header == null) {
        throw document.refusal(
            Quoting.show(document.text()) + " is not a line of a score table.",
            "Remove it, or make it a comment with //.");
      } else if (!header.name().equals("entry")) {
        settings.put(header.name(), header.text(), document.line());
      } else if (entries.size() < HighScores.MAX_CAPACITY) {
        document.attempt(() -> entries.add(entry(header.text())));
      } else {
        throw document.refusal(
            "The table has more than " + HighScores.MAX_CAPACITY + " entries.", "Remove some.");
      }
      document.advance();
    }
    if (!settings.get("end", "", Values::plain).equals("scores")) {
      throw document.refusal(
          "The table is cut short: it does not close with end: scores.",
          "Restore it from a copy, or add that line to keep what is left.");
    }
    long keep = settings.get("keep", 10L, text -> Values.number(text, 1, HighScores.MAX_CAPACITY));
    // Entries that someone added beyond the capacity are not dropped unasked.
    return new HighScores(Math.max((int) keep, entries.size()), entries);
  }

  private static HighScore entry(String text) {
    List<String> words = Values.words(text, 5);
    if (words.size() < 5) {
      throw Problems.refusal(
          Quoting.show(text) + " is not a whole entry.", "Write score, level, date, marks, name.");
    }
    int marks = MARKS.indexOf(Values.plain(words.get(3)));
    if (marks < 0) {
      throw Values.noSuchChoice(words.get(3), MARKS);
    }
    long score = Values.anyNumber(words.get(0));
    return HighScore.of(
            name(words.get(4)), score, Values.count(words.get(1), 1), date(words.get(2)))
        .withUsedUndo(marks % 2 == 1)
        .withUsedSolution(marks >= 2);
  }

  private static String name(String text) {
    String name = Quoting.unquote(text);
    if (name.length() > HighScore.MAX_NAME_LENGTH || (text.startsWith("\"") && name.equals(text))) {
      throw Problems.refusal(
          "The name " + Quoting.show(text) + " is too long, or its quotes do not close.",
          "Write at most " + HighScore.MAX_NAME_LENGTH + " characters between quotes.");
    }
    return name;
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(Values.plain(text).replace('/', '-').replace('.', '-'));
    } catch (DateTimeException e) {
      throw Problems.refusal(
          Quoting.show(text) + " is not a date.", "Write year-month-day, as in 2030-01-31.");
    }
  }
}
