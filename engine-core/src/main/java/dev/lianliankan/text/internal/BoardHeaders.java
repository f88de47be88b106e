package dev.lianliankan.text.internal;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Matching;
import dev.lianliankan.core.Rules;
import dev.lianliankan.text.ReadOptions;
import dev.lianliankan.text.RuleText;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the headers of one board say, but for its solution. The fields hold what is known so far.
 */
final class BoardHeaders {
  static final Set<String> NAMES =
      ImmutableSet.of(
          "board",
          "turns",
          "border",
          "gravity",
          "sliding",
          "pieces",
          "group",
          "pair",
          "empty",
          "wall",
          "solution");

  private static final CharMatcher EQUALS = CharMatcher.anyOf("=＝");

  @Nullable String name;
  boolean pieces;

  /** The marks that replace the usual ones; none if those hold. */
  List<String> emptyMarks;

  List<String> wallMarks;

  private final Problems problems;
  private final Map<String, Integer> lines = new HashMap<>();
  private final Matching.Builder matching = Matching.builder();
  private final Set<Face> matched = new HashSet<>();
  private Rules rules = Rules.classic();
  private long characters;

  BoardHeaders(ReadOptions options, Problems problems) {
    this.problems = problems;
    emptyMarks = options.empty().map(List::of).orElse(List.of());
    wallMarks = options.wall().map(List::of).orElse(List.of());
  }

  void accept(Header header, int line) {
    characters += header.rest().length();
    Limits.checkText(characters, line);
    String key = header.name();
    if (key.equals("group") || key.equals("pair") || !NAMES.contains(key) || isFirst(key, line)) {
      problems.attempt(line, () -> apply(header));
    }
  }

  /** Notes a header that may come only once, and reports it if it is a repeat. */
  boolean isFirst(String key, int line) {
    Integer earlier = lines.putIfAbsent(key, line);
    if (earlier != null) {
      problems.add(line, TextProblem.REPEATED_HEADER, key, earlier);
    }
    return earlier == null;
  }

  private void apply(Header header) {
    switch (header.name()) {
      case "board" -> name = header.value().isEmpty() ? null : header.text();
      case "turns" -> rules = rules.withTurns(RuleText.parseTurns(header.text()));
      case "border" -> rules = rules.withBorder(RuleText.parseBorder(header.text()));
      case "gravity" -> rules = rules.withGravity(RuleText.parseGravity(header.text()));
      case "sliding" -> rules = rules.withSliding(isYes(header));
      case "pieces" -> pieces = isYes(header);
      case "empty" -> emptyMarks = marks(header);
      case "wall" -> wallMarks = marks(header);
      case "group" -> matching.group(claim(words(header.value(), TextProblem.EMPTY_GROUP)));
      case "pair" -> addPair(header.value());
      default ->
          throw TextProblem.UNKNOWN_HEADER.refusal(
              Quoting.show(header.word()), String.join(", ", NAMES));
    }
  }

  private static boolean isYes(Header header) {
    return switch (Ascii.toLowerCase(header.text())) {
      case "yes", "true" -> true;
      case "no", "false" -> false;
      default -> throw TextProblem.BAD_SWITCH.refusal(header.name(), Quoting.show(header.text()));
    };
  }

  private static List<String> marks(Header header) {
    List<String> marks = Separator.words(header.value());
    if (marks.isEmpty() || marks.size() > 16) {
      throw TextProblem.BAD_MARKS.refusal(header.name());
    }
    return marks;
  }

  /** The sign is the only = that stands alone, or else the only one. */
  private void addPair(String value) {
    String masked = " " + Quoting.maskQuoted(value) + " ";
    String plain = EQUALS.replaceFrom(Chars.SEPARATORS.replaceFrom(masked, ' '), '=');
    String sign = plain.contains(" = ") ? " = " : "=";
    if (!plain.contains(sign) || plain.indexOf(sign) != plain.lastIndexOf(sign)) {
      throw TextProblem.BAD_PAIR.refusal();
    }
    int at = plain.indexOf('=', plain.indexOf(sign)) - 1;
    List<String> left = words(value.substring(0, at), TextProblem.BAD_PAIR);
    List<String> right = words(value.substring(at + 1), TextProblem.BAD_PAIR);
    matching.pair(claim(left), claim(right));
  }

  private static List<String> words(String value, TextProblem ifNone) {
    List<String> words = Separator.words(value);
    if (words.isEmpty()) {
      throw ifNone.refusal();
    }
    return words;
  }

  private Set<Face> claim(List<String> words) {
    Set<Face> faces = new LinkedHashSet<>();
    for (String word : words) {
      Face face = FaceText.read(word);
      if (faces.add(face) && !matched.add(face)) {
        throw TextProblem.FACE_MATCHED_TWICE.refusal(Quoting.show(word));
      }
    }
    return faces;
  }

  /** Names the board after a line above its rows. */
  void takeTitle(Line line) {
    name = Quoting.unquote(Chars.stripPadding(line.text()));
    problems.notice(line.number(), TextNotice.BOARD_TITLE, Quoting.show(name));
  }

  /** The line of a header that may come only once, or 0. */
  int lineOf(String key) {
    return lines.getOrDefault(key, 0);
  }

  /** Reports what is wrong with the headers as a whole, and returns their rules. */
  Rules finish() {
    if (!Collections.disjoint(emptyMarks, wallMarks)) {
      problems.add(Math.max(lineOf("empty"), lineOf("wall")), TextProblem.SAME_MARKS);
    }
    return rules.withMatching(matching.build());
  }

  /** Whether the marks of pieces count, and this cell has one. */
  boolean isPiece(String cell) {
    return pieces && PieceText.hasMark(cell);
  }

  /** Whether a header has named this text as a mark or a face. */
  boolean mentions(String text) {
    return emptyMarks.contains(text)
        || wallMarks.contains(text)
        || (!text.isEmpty()
            && !Chars.hasUnprintable(text)
            && !FaceText.hasTooManyMarks(text)
            && matched.contains(Face.of(text)));
  }
}
