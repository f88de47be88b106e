package dev.lianliankan.text.internal;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.lianliankan.core.WordList;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a word list: its declarations, then its lines, which it cuts and makes into pairs. */
public final class WordListParser {
  /** How JSON begins, or a list or dictionary in code: brackets, then a string, a key or a row. */
  private static final Pattern JSON =
      Pattern.compile(
          "(?m)^(?:[\\w ]++= *+)?(?=[\\[{])"
              + "(?:[\\[{(\\s]++(?:\"[^\"]*+\"|'[^']*+')\\s*+[:,\\]]"
              + "|\\[?\\s*+\\{\\s*+\\w++\\s*+:"
              + "|\\[\\s*+\\[\\s*+[0-9]++\\s*+,)");

  /** JSON shows within so many lines, even below a title, and so many characters of each. */
  private static final int JSON_LINES = 5;

  private static final int JSON_CHARACTERS = 1000;

  private final ReadOptions options;

  private final Problems problems;

  private final WordColumns columns;

  /** The lines that have words. */
  private final List<Line> lines = new ArrayList<>();

  /** The header rows of Markdown tables. */
  private final List<Line> tableHeaders = new ArrayList<>();

  private WordListParser(ReadOptions options, Problems problems) {
    this.options = options;
    this.problems = problems;
    columns = new WordColumns(options.columns());
  }

  /** Leaves its notices in {@code problems}. */
  public static WordList parse(TextLines text, ReadOptions options, Problems problems)
      throws IOException {
    WordListParser parser = new WordListParser(options, problems);
    try {
      parser.readLines(text);
      return parser.toWords();
    } catch (FormatException e) {
      throw problems.endingWith(e);
    }
  }

  /** The separator that needs no guess, if there is one. */
  private @Nullable Separator knownSeparator() {
    return tableHeaders.isEmpty()
        ? options.separator().map(Separator::exactly).orElse(columns.declared)
        : Separator.TABLE;
  }

  private void readLines(TextLines text) throws IOException {
    XmlCheck xml = new XmlCheck();
    StringBuilder start = new StringBuilder();
    long characters = 0;
    int count = 0;
    for (String line = text.next(); line != null; line = text.next()) {
      int number = text.number();
      text.requireWhole();
      if ((count == 0 && columns.declare(line, number, problems))
          || Chars.isComment(line)
          || Chars.stripPadding(line).isEmpty()) {
        continue;
      }
      if (!columns.html) {
        xml.accept(line, number);
      }
      if (count < JSON_LINES && columns.declared == null && tableHeaders.isEmpty()) {
        start.append(line, 0, Math.min(line.length(), JSON_CHARACTERS)).append('\n');
        if (JSON.matcher(start).find()) {
          throw TextProblem.JSON_WORDS.refusalAt(lines.isEmpty() ? number : lines.get(0).number());
        }
      }
      String joined = text.joinQuoted(line, knownSeparator());
      add(new Line(number, joined));
      characters += joined.length();
      Limits.checkText(characters, text.number());
      if (++count > Limits.WORD_LINES) {
        throw TextProblem.TOO_MANY_LINES.refusalAt(text.number(), Limits.WORD_LINES);
      }
    }
  }

  private void add(Line line) {
    int last = lines.size() - 1;
    if (last >= 0
        && MarkdownTable.isDelimiterRow(line.text())
        && lines.get(last).text().indexOf('|') >= 0) {
      tableHeaders.add(lines.remove(last));
    } else {
      lines.add(line);
    }
  }

  private WordList toWords() {
    Separator known = knownSeparator();
    WordSeparators guesses = new WordSeparators(Lists.transform(lines, Line::text), columns);
    Separator separator = known == null ? guesses.detect() : known;
    List<WordRow> rows = cut(lines, separator, known == null);
    List<WordRow> headers = cut(tableHeaders, separator, false);
    int top = Iterables.indexOf(rows, row -> row.cells().size() > 1);
    if (top >= 0 && top + 1 < rows.size() && rows.get(top + 1).isUnderline()) {
      headers.add(rows.remove(top));
    }
    rows.removeIf(row -> row.cells().isEmpty() || row.isUnderline());
    List<WordRow> pairs =
        new PairRows(rows, headers, separator == Separator.SPACES, problems).find(options);
    WordList words = listOf(pairs);
    if (known == null && guesses.hasRival(separator)) {
      WordRow first = pairs.get(0);
      problems.notice(
          first.line(),
          TextNotice.SEPARATOR_TAKEN,
          Quoting.show(separator.text()),
          Quoting.show(first.words().get(0)),
          Quoting.show(first.words().get(1)),
          separator.keyword);
    }
    return words;
  }

  /** A guessed separator gives way to an unmistakable phonetic line. */
  private List<WordRow> cut(List<Line> some, Separator separator, boolean guessed) {
    List<WordRow> rows = new ArrayList<>();
    for (Line line : some) {
      PhoneticLine parts =
          guessed && options.columns().isEmpty() ? PhoneticLine.of(line.text()) : null;
      boolean phonetic = parts != null && parts.isUnmistakable();
      problems.attempt(
          line.number(),
          () -> rows.add(columns.row(line, phonetic ? Separator.PHONETIC : separator)));
    }
    return rows;
  }

  private WordList listOf(List<WordRow> pairs) {
    List<WordList.Line> entries = new ArrayList<>();
    for (WordRow row : pairs) {
      problems.attempt(row.line(), () -> entries.add(row.toPair()));
    }
    problems.throwIfAny();
    if (entries.isEmpty()) {
      throw TextProblem.NO_WORDS.refusal();
    }
    return WordList.of(entries);
  }
}
