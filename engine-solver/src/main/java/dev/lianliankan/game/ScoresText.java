package dev.lianliankan.game;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.game.HighScore.Mark;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The text of a high-score table. */
final class ScoresText {
  private static final ImmutableSet<String> NAMES = ImmutableSet.of("keep", "entry", "end");

  private static final String NO_MARKS = "-";

  private ScoresText() {}

  static String format(HighScores table) {
    Lines out = Document.Kind.SCORES.begin();
    out.add("keep", table.capacity());
    table.entries().forEach(entry -> out.add("entry", format(entry)));
    out.add("end", "scores");
    return out.toString();
  }

  static String format(HighScore entry) {
    String marks =
        entry.isMarked()
            ? entry.marks().stream().map(Values::keyword).collect(joining("+"))
            : NO_MARKS;
    return Joiner.on(' ')
        .join(entry.score(), entry.level(), entry.date(), marks, Quoting.quote(entry.name()));
  }

  static HighScores read(Document document) throws IOException {
    document.requireVersion(Document.Kind.SCORES);
    HeaderValues values = new HeaderValues(document.problems);
    List<HighScore> entries = new ArrayList<>();
    for (document.skipBlanks(); !document.atEnd(); document.skipBlanks()) {
      Header header = document.knownHeader(NAMES);
      if (header == null) {
        throw GameProblem.STRAY_SCORES_LINE.refusalAt(
            document.line(), Quoting.show(document.text()));
      } else if (!header.name().equals("entry")) {
        values.put(header, document.line());
      } else if (entries.size() < HighScores.MAX_CAPACITY) {
        document.problems.attempt(document.line(), () -> entries.add(entry(header.text())));
      } else {
        throw GameProblem.TOO_MANY_SCORES.refusalAt(document.line(), HighScores.MAX_CAPACITY);
      }
      document.advance();
    }
    if (!values.get("end", "", Values::plain).equals("scores")) {
      throw GameProblem.SCORES_CUT_SHORT.refusalAt(document.line());
    }
    long keep = values.get("keep", 10L, text -> Values.number(text, 1, HighScores.MAX_CAPACITY));
    // Entries that someone added beyond the capacity are not dropped unasked.
    return new HighScores(Math.max((int) keep, entries.size()), entries);
  }

  private static HighScore entry(String text) {
    List<String> words = Values.words(text, 5);
    if (words.size() < 5) {
      throw GameProblem.SHORT_SCORE.refusal(Quoting.show(text));
    }
    long score = Values.anyNumber(words.get(0));
    return new HighScore(
        name(words.get(4)),
        score,
        Values.count(words.get(1), 1),
        date(words.get(2)),
        marks(words.get(3)));
  }

  private static Set<Mark> marks(String text) {
    Set<Mark> marks = EnumSet.noneOf(Mark.class);
    if (!Values.plain(text).equals(NO_MARKS)) {
      for (String word : Splitter.on('+').split(Values.plain(text))) {
        marks.add(Values.choice(word, Mark.values()));
      }
    }
    return marks;
  }

  private static String name(String text) {
    String name = Quoting.unquote(text);
    if (name.length() > HighScore.MAX_NAME_LENGTH || (text.startsWith("\"") && name.equals(text))) {
      throw GameProblem.BAD_PLAYER_NAME.refusal(Quoting.show(text), HighScore.MAX_NAME_LENGTH);
    }
    return name;
  }

  private static LocalDate date(String text) {
    try {
      return LocalDate.parse(Values.plain(text).replace('/', '-').replace('.', '-'));
    } catch (DateTimeException e) {
      throw GameProblem.BAD_DATE.refusal(Quoting.show(text));
    }
  }
}
