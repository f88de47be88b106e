package dev.lianliankan.game;

import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.game.internal.Values;
import dev.lianliankan.search.Safety;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.util.List;

/** An action as the value of a {@code do:} line: its time, its name and what it needs. */
final class ActionText {
  private ActionText() {}

  static String format(Action action) {
    String start = action.time + " " + Values.keyword(action.type);
    return switch (action.type) {
      case MOVE, BOMB -> start + " " + format(action.move());
      case HINT -> start + " " + format(action.move()) + " " + Values.keyword(action.safety());
      default -> mostAmount(action.type) > 0 ? start + " " + action.amount : start;
    };
  }

  private static String format(Move move) {
    return format(move.first()) + " " + format(move.second());
  }

  static String format(Position cell) {
    return (cell.row() + 1) + " " + (cell.col() + 1);
  }

  /** The action without its board. A fault is a format exception with no line. */
  static Action parse(String text) {
    List<String> words = Values.words(text, 8);
    requireWords(words.size() >= 2, text);
    long time = Values.number(words.get(0), 0, Long.MAX_VALUE);
    Action.Type type = Values.choice(words.get(1), Action.Type.values());
    List<String> rest = words.subList(2, words.size());
    Action action =
        switch (type) {
          case MOVE, BOMB -> {
            requireWords(rest.size() == 4, text);
            yield Action.of(type, move(rest));
          }
          case HINT -> {
            requireWords(rest.size() == 5, text);
            yield Action.hint(move(rest), Values.choice(rest.get(4), Safety.values()));
          }
          default -> {
            long most = mostAmount(type);
            requireWords(rest.size() == (most > 0 ? 1 : 0), text);
            yield Action.of(type, most > 0 ? Values.number(rest.get(0), 1, most) : 0);
          }
        };
    return action.at(time);
  }

  /** The largest amount that an action may have; 0 if it has none. */
  private static long mostAmount(Action.Type type) {
    return switch (type) {
      case GRANT_TIME, CONTINUE -> Terms.LONGEST.toMillis();
      case GRANT_HINTS, GRANT_SHUFFLES, REWIND -> Integer.MAX_VALUE;
      default -> 0;
    };
  }

  static Position parseCell(String text) {
    List<String> words = Values.words(text, 3);
    requireWords(words.size() == 2, text);
    return cell(words, 0);
  }

  private static Move move(List<String> words) {
    return Move.of(cell(words, 0), cell(words, 2));
  }

  private static Position cell(List<String> words, int at) {
    return Position.of(Values.count(words.get(at), 0) - 1, Values.count(words.get(at + 1), 0) - 1);
  }

  private static void requireWords(boolean right, String text) {
    if (!right) {
      throw Problems.refusal(
          Quoting.show(text) + " has too many or too few parts.", SaveReader.RESTORE);
    }
  }
}
