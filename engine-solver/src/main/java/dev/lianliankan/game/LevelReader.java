package dev.lianliankan.game;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.lianliankan.core.Board;
import dev.lianliankan.game.internal.Document;
import dev.lianliankan.game.internal.EmbeddedBoard;
import dev.lianliankan.game.internal.Settings;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import dev.lianliankan.text.internal.lenient.BoardParser;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one level of a campaign: its own headers, and the rules and rows of the board format. */
final class LevelReader {
  static final ImmutableSet<String> NAMES =
      ImmutableSet.<String>builder()
          .addAll(Recipe.NAMES)
          .addAll(TermsText.NAMES)
          .add("dealt-for")
          .build();

  private final Document document;
  private final Problems problems;
  private final Settings settings;
  private final BoardParser board;
  private final int firstLine;

  /** A spreadsheet's empty rows by line. They part levels, and are cells only between rows. */
  private final Map<Integer, String> emptyRows = new LinkedHashMap<>();

  private LevelReader(Document document) {
    this.document = document;
    problems = document.problems;
    settings = new Settings(problems);
    board = EmbeddedBoard.parser(document);
    firstLine = document.line();
  }

  /** Reads from a {@code level:} line up to one of the ends. Returns null after noting a fault. */
  static @Nullable Level read(Document document, String name, Terms defaults, Set<String> ends)
      throws IOException {
    LevelReader reader = new LevelReader(document);
    document.advance();
    while (!document.atEnd() && document.knownHeader(ends) == null) {
      reader.readLine();
    }
    Terms terms = TermsText.read(reader.settings, defaults);
    Source source = reader.source();
    return source == null ? null : new Level(name, source, terms);
  }

  private void readLine() throws IOException {
    if (document.isBlank()) {
      if (board.hasRows() && emptyRows.size() <= Board.MAX_SIDE) {
        emptyRows.put(document.line(), document.text());
      }
      document.advance();
      return;
    }
    Header header = document.header(NAMES);
    if (header == null && !Chars.isComment(document.text())) {
      emptyRows.forEach((line, text) -> board.accept(text, line));
      emptyRows.clear();
    }
    if (header == null || BoardParser.isHeaderName(header.name())) {
      document.feed(board);
      return;
    }
    if (NAMES.contains(header.name())) {
      settings.put(header.name(), header.text(), document.line());
    } else {
      problems.add(
          document.line(),
          "A level has no header " + Quoting.show(header.word()) + ".",
          "Use " + Joiner.on(", ").join(NAMES) + ", or a header of a board, such as gravity.");
    }
    document.advance();
  }

  private @Nullable Source source() {
    boolean dealt = settings.has("size") || settings.has("layout");
    if (!fitsTogether(dealt)) {
      return null;
    }
    if (!board.hasRows()) {
      // The board format gives rules only with a board.
      board.accept("X X", firstLine);
    }
    Solution drawn = EmbeddedBoard.finish(board, document);
    if (drawn == null) {
      return null;
    }
    if (!dealt) {
      return settings.get(
          "dealt-for", Source.fixed(drawn), seed -> Source.kept(drawn, Values.anyNumber(seed)));
    }
    try {
      return Recipe.read(settings, drawn.board(), problems);
    } catch (FormatException e) {
      problems.add(firstLine, e);
      return null;
    }
  }

  private boolean fitsTogether(boolean dealt) {
    int earlierProblems = problems.count();
    if (board.hasRows() != (!dealt || Recipe.isDrawn(settings))) {
      problems.add(
          firstLine,
          board.hasRows()
              ? "The level has rows, or other text, as well as a size or a named layout."
              : "The level has no board.",
          "Give it one of: size: 6 x 8; layout: and a name; layout: drawn and rows; or only rows."
              + " Start a comment with //.");
    } else if (dealt) {
      requireApart("size", "layout");
      requireApart("faces", "tiles-per-face");
      requireApart("faces", "face-list");
      requireApart("face-list", "tiles-per-face");
      requireApart(settings.has("size") ? "size" : "layout", "dealt-for");
    } else {
      for (String name : Sets.filter(Recipe.NAMES, settings::has)) {
        problems.add(
            settings.line(name),
            "A fixed board takes no " + name + ": line.",
            "Remove it, or add layout: drawn to deal onto these rows.");
      }
    }
    return problems.count() == earlierProblems;
  }

  private void requireApart(String one, String other) {
    if (settings.has(one) && settings.has(other)) {
      problems.add(
          Math.max(settings.line(one), settings.line(other)),
          "The level has both " + one + ": and " + other + ":.",
          "Keep one of them.");
    }
  }
}
