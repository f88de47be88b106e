package dev.lianliankan.text.internal.canonical;

import dev.lianliankan.core.Face;
import dev.lianliankan.core.Rules;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.RuleText;
import dev.lianliankan.text.internal.Chars;
import dev.lianliankan.text.internal.FaceText;
import dev.lianliankan.text.internal.Header;
import dev.lianliankan.text.internal.Limits;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the headers of one board say, but for its solution. */
public final class BoardHeaders {
  public static final Set<String> NAMES =
      Set.of("board", "turns", "border", "gravity", "group", "pair", "empty", "wall", "solution");

  private final Problems problems;
  private final Map<String, Integer> lines = new HashMap<>();
  private @Nullable MatchingHeaders matching;
  private @Nullable String name;
  private Rules rules = Rules.classic();
  private List<String> emptyMarks;
  private List<String> wallMarks;
  private long characters;

  public BoardHeaders(ReadOptions options, Problems problems) {
    this.problems = problems;
    emptyMarks = options.empty().isPresent() ? List.of(options.empty().get()) : List.of();
    wallMarks = options.wall().isPresent() ? List.of(options.wall().get()) : List.of();
  }

  public void accept(Header header, int line) {
    characters += header.rest().length();
    if (characters > Limits.TEXT) {
      throw Limits.tooMuchText(line, "The headers");
    }
    String key = header.name();
    if (!NAMES.contains(key)) {
      problems.add(
          line,
          "There is no header " + Quoting.show(header.word()) + ".",
          "Use board, turns, border, gravity, group, pair, empty, wall or solution; start a"
              + " comment with //; put a face that has a colon in quotes.");
    } else if (key.equals("group") || key.equals("pair") || isFirst(key, line)) {
      try {
        apply(key, header);
      } catch (FormatException e) {
        problems.add(line, e);
      }
    }
  }

  /** Notes a header that may come only once, and reports it if it is a repeat. */
  public boolean isFirst(String key, int line) {
    Integer earlier = lines.putIfAbsent(key, line);
    if (earlier != null) {
      problems.add(
          line,
          "This board has a " + key + ": header already, on line " + earlier + ".",
          "Keep one of them, or start each board with a board: line.");
    }
    return earlier == null;
  }

  private void apply(String key, Header header) {
    switch (key) {
      case "board" -> name = header.value().isEmpty() ? null : header.text();
      case "turns" -> rules = rules.withTurns(RuleText.parseTurns(header.text()));
      case "border" -> rules = rules.withBorder(RuleText.parseBorder(header.text()));
      case "gravity" -> rules = rules.withGravity(RuleText.parseGravity(header.text()));
      case "empty" -> emptyMarks = marks(header);
      case "wall" -> wallMarks = marks(header);
      case "group" -> matching().group(header.value());
      default -> matching().pair(header.value());
    }
  }

  private static List<String> marks(Header header) {
    List<String> marks = MatchingHeaders.words(header.value());
    if (marks.isEmpty() || marks.size() > 16) {
      throw Problems.refusal(
          "The " + header.name() + ": header needs from 1 to 16 marks.",
          "Name the mark, as in " + header.name() + ": 9.");
    }
    return marks;
  }

  private MatchingHeaders matching() {
    if (matching == null) {
      matching = new MatchingHeaders();
    }
    return matching;
  }

  /** Reports what is wrong with the headers as a whole. */
  public void check() {
    if (!Collections.disjoint(emptyMarks, wallMarks)) {
      problems.add(
          Math.max(lines.getOrDefault("empty", 0), lines.getOrDefault("wall", 0)),
          "Empty cells and walls have the same mark.",
          "Give them different marks.");
    }
  }

  public boolean hasBoardLine() {
    return lines.containsKey("board");
  }

  public @Nullable String name() {
    return name;
  }

  public Rules rules() {
    return matching == null ? rules : rules.withMatching(matching.build());
  }

  /** The marks that replace the usual ones; none if those hold. */
  public List<String> emptyMarks() {
    return emptyMarks;
  }

  public List<String> wallMarks() {
    return wallMarks;
  }

  /** Whether a header has named this text as a mark or a face. */
  public boolean mentions(String text) {
    return emptyMarks.contains(text)
        || wallMarks.contains(text)
        || (matching != null
            && !text.isEmpty()
            && !Chars.hasUnprintable(text)
            && !FaceText.hasTooManyMarks(text)
            && matching.has(Face.of(text)));
  }
}
