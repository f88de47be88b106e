package dev.lianliankan.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.deal.DealException;
import dev.lianliankan.deal.Difficulty;
import dev.lianliankan.search.Solution;
import dev.lianliankan.text.internal.BoardParser;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.PieceText;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one level of a campaign: its own headers, and the rules and rows of the board format. */
final class LevelReader {
  private static final ImmutableSet<String> OF_FIXED_BOARDS =
      ImmutableSet.<String>builder().addAll(DealtBoardText.NAMES).add("dealt-for").build();

  private static final ImmutableSet<String> NAMES =
      ImmutableSet.copyOf(
          Iterables.concat(DealerText.NAMES, TermsText.SHARED, TermsText.OWN, OF_FIXED_BOARDS));

  private final Document document;
  private final RuleBook book;
  private final Problems problems;
  private final HeaderValues values;
  private final BoardParser board;
  private final int firstLine;

  /** A spreadsheet's empty rows by line. They part levels, and are cells only between rows. */
  private final Map<Integer, String> emptyRows = new LinkedHashMap<>();

  private boolean hasPiecesHeader;

  LevelReader(Document document, RuleBook book) {
    this.book = book;
    this.document = document;
    problems = document.problems;
    values = new HeaderValues(problems);
    board = new BoardParser(document.options, problems);
    firstLine = document.line();
  }

  /**
   * Reads from a {@code level:} line up to one of the ends. Returns null after noting a fault.
   *
   * @param difficulty for a dealt level that names no win rate of its own
   */
  @Nullable Level read(
      String name, Terms defaults, Optional<Difficulty> difficulty, Set<String> ends)
      throws IOException {
    document.advance();
    while (!document.atEnd() && document.knownHeader(ends) == null) {
      readLine();
    }
    if (difficulty.isPresent()
        && isDealt()
        && !values.has("difficulty")
        && !values.has("win-rate")) {
      values.put(
          requireNonNull(Header.parse("difficulty: " + difficulty.get().keyword())), firstLine);
    }
    Terms terms = TermsText.read(name, values, defaults, book);
    BoardSource source = source();
    return source == null ? null : new Level(source, terms);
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
      for (Map.Entry<Integer, String> row : emptyRows.entrySet()) {
        board.accept(row.getValue(), row.getKey());
      }
      emptyRows.clear();
    }
    if (header == null || BoardParser.HEADERS.contains(header.name())) {
      hasPiecesHeader |= header != null && header.name().equals("pieces");
      document.feed(board);
      return;
    }
    String meant = meantBy(header, NAMES);
    if (NAMES.contains(header.name())) {
      values.put(header, document.line());
    } else if (meant != null) {
      problems.add(
          document.line(), GameProblem.MISSPELT_HEADER, Quoting.show(header.word()), meant);
    } else {
      problems.add(
          document.line(),
          GameProblem.UNKNOWN_LEVEL_HEADER,
          Quoting.show(header.word()),
          Joiner.on(", ").join(NAMES));
    }
    document.advance();
  }

  /** The name that a header misspells, if any. It is none if the header is only out of place. */
  static @Nullable String meantBy(Header header, Set<String> names) {
    String name = header.name();
    return names.contains(name) || NAMES.contains(name) || BoardParser.HEADERS.contains(name)
        ? null
        : Spelling.nearest(
            name, Iterables.concat(names, NAMES, BoardParser.HEADERS, ImmutableList.of("level")));
  }

  /** Notes an id that an earlier level was given too, or else adds its line to the others. */
  void requireNewId(Level level, Map<String, Integer> idLines) {
    if (level.terms().id().isPresent()) {
      Integer earlier = idLines.putIfAbsent(level.id(), values.line("id"));
      if (earlier != null) {
        problems.add(values.line("id"), GameProblem.REPEATED_ID, Quoting.show(level.id()), earlier);
      }
    }
  }

  private boolean isDealt() {
    return values.has("size") || values.has("layout");
  }

  private @Nullable BoardSource source() {
    int earlierProblems = problems.count();
    boolean dealt = isDealt();
    requireFittingHeaders(dealt);
    if (problems.count() > earlierProblems) {
      return null;
    }
    Solution drawn =
        board.hasRows()
            ? DealtBoardText.finish(board, dealt)
            : Solution.of(
                Board.builder(1, 1).rules(board.finishRules()).build(), ImmutableList.of());
    if (drawn == null) {
      return null;
    }
    if (dealt && !hasPiecesHeader) {
      checkPlaces(drawn.board().faceCounts().keySet());
    }
    BoardSource source =
        dealt ? BoardSource.of(DealerText.read(values, drawn.board())) : fixed(drawn);
    return problems.count() > earlierProblems ? null : source;
  }

  /** A layout may be drawn in any one character. Beside another, @ or * was meant as a piece. */
  private void checkPlaces(Set<Face> marks) {
    Face piece = Iterables.find(marks, mark -> PieceText.hasMark(mark.text()), null);
    if (piece != null && marks.size() > 1) {
      problems.notice(
          values.line("layout"), GameProblem.PIECE_READ_AS_PLACE, Quoting.show(piece.text()));
    }
  }

  private BoardSource fixed(Solution drawn) {
    DealtBoard fixed = DealtBoardText.read(drawn, values);
    return values.get(
        "dealt-for",
        BoardSource.of(fixed),
        seed -> BoardSource.dealtFor(fixed, Values.anyNumber(seed)));
  }

  private void requireFittingHeaders(boolean dealt) {
    if (board.hasRows() != (!dealt || LayoutText.isDrawn(values))) {
      problems.add(
          firstLine,
          board.hasRows() ? GameProblem.LEVEL_WITH_TWO_BOARDS : GameProblem.LEVEL_WITHOUT_BOARD);
    } else if (dealt) {
      DealerText.requireCompatible(values);
      OF_FIXED_BOARDS.forEach(
          name -> values.requireApart(values.has("size") ? "size" : "layout", name));
    } else {
      Set<String> allowed = values.has("missed") ? TargetText.NAMES : ImmutableSet.of();
      Sets.difference(DealerText.NAMES, allowed)
          .forEach(name -> values.refuse(name, GameProblem.FIXED_BOARD_HEADER));
    }
  }

  /** Notes what a designer should hear of before a game reaches the level. It deals no solution. */
  void check(Level level) {
    DealtBoard fixed = level.source().fixed();
    HouseRules rules = level.terms().rules();
    Set<Face> named = new HashSet<>(level.goal().keySet());
    rules.all().forEach(rule -> named.addAll(rule.faces));
    try {
      // The dealer also refuses tiles that do not fit its places.
      Map<Face, Integer> counts =
          fixed == null ? level.dealer().get().countTiles(named, 0) : fixed.board().faceCounts();
      rules.all().forEach(rule -> checkFaces(rule, counts));
      if (!rules.refill()) {
        checkGoal(level.goal(), counts);
      }
    } catch (DealException e) {
      String message = requireNonNull(e.getMessage());
      problems.add(
          firstLine,
          GameProblem.CANNOT_BE_DEALT.explainedBy(message, 0, Values.keyword(e.reason())));
    }
  }

  private void checkFaces(NamedRule rule, Map<Face, Integer> counts) {
    for (Face face : rule.faces) {
      if (counts.getOrDefault(face, 0) == 0) {
        problems.notice(
            firstLine,
            GameProblem.RULE_FACE_MISSING,
            Quoting.show(rule.line),
            Quoting.show(face.text()));
      }
    }
  }

  private void checkGoal(Map<Face, Integer> goal, Map<Face, Integer> counts) {
    goal.forEach(
        (face, wanted) -> {
          int there = counts.getOrDefault(face, 0);
          if (there < wanted) {
            problems.notice(
                values.line("collect"),
                GameProblem.GOAL_OUT_OF_REACH,
                wanted,
                Quoting.show(face.text()),
                there);
          }
        });
  }
}
