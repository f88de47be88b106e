package dev.lianliankan.web;

import static dev.lianliankan.web.PlainObject.object;

import com.google.common.base.Ascii;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Cell;
import dev.lianliankan.core.Effects;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.LinkPath;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import dev.lianliankan.core.Removal;
import dev.lianliankan.core.Shift;
import dev.lianliankan.core.TileShift;
import dev.lianliankan.deal.Miss;
import dev.lianliankan.game.Progress;
import dev.lianliankan.path.Situation;
import dev.lianliankan.search.Solution;
import dev.lianliankan.search.WinRate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** Writes Java values as plain JavaScript data, in the shapes that {@code index.d.ts} declares. */
final class Output {
  private Output() {}

  static @Nullable JSObject of(@Nullable Object value) {
    if (value == null) {
      return null;
    } else if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (value instanceof String text) {
      return JSString.valueOf(text);
    } else if (value instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    } else if (value instanceof PlainObject object) {
      return object.build();
    } else if (value instanceof Collection<?> items) {
      JSArray<JSObject> array = new JSArray<>();
      items.forEach(item -> array.push(of(item)));
      return array;
    } else if (value instanceof Map<?, ?> map) {
      List<Object> entries = new ArrayList<>();
      map.forEach((key, item) -> entries.add(List.of(key, item)));
      return fromEntries(of(entries));
    } else if (value instanceof Board board) {
      return board(board, board.rows(), board.cols(), board.tileCount());
    } else if (value instanceof Situation) {
      return situation(value);
    } else if (value instanceof Progress) {
      return progress(value);
    }
    return of(simpler(value));
  }

  static String keyword(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name()).replace('_', '-');
  }

  /** Returns a value that stands for this one, and is a step nearer to plain data. */
  private static @Nullable Object simpler(Object value) {
    if (value instanceof Position at) {
      return List.of(at.row(), at.col());
    } else if (value instanceof Move move) {
      return numbers(move);
    } else if (value instanceof Optional<?> optional) {
      return optional.orElse(null);
    } else if (value instanceof OptionalInt optional) {
      return optional.isPresent() ? optional.getAsInt() : null;
    } else if (value instanceof OptionalLong optional) {
      return optional.isPresent() ? optional.getAsLong() : null;
    } else if (value instanceof OptionalDouble optional) {
      return optional.isPresent() ? optional.getAsDouble() : null;
    } else if (value instanceof Enum<?> constant) {
      return keyword(constant);
    } else if (value instanceof Duration duration) {
      return duration.toMillis();
    } else if (value instanceof Face face) {
      return face.text();
    } else if (value instanceof Solution solution) {
      return solution.moves();
    } else if (value instanceof LinkPath path) {
      return path.points();
    }
    return describe(value);
  }

  private static PlainObject describe(Object value) {
    if (value instanceof Cell cell) {
      return object().with("kind", cell.kind()).with("faces", cell.faces()).with("ice", cell.ice());
    } else if (value instanceof Shift shift) {
      return object().with("cell", shift.cell()).with("from", shift.from()).with("to", shift.to());
    } else if (value instanceof TileShift shift) {
      return object().with("face", shift.face()).with("from", shift.from()).with("to", shift.to());
    } else if (value instanceof Effects effects) {
      List<PlainObject> edited = new ArrayList<>();
      effects
          .edited()
          .forEach((at, cell) -> edited.add(object().with("at", at).with("cell", cell)));
      return object()
          .with("edited", edited)
          .with("slid", effects.slid())
          .with("removed", effects.removed())
          .with("uncovered", effects.uncovered())
          .with("cracked", effects.cracked())
          .with("broken", effects.broken())
          .with("fell", effects.fell());
    } else if (value instanceof Removal stage) {
      return object().with("board", stage.board()).with("effects", stage.effects());
    } else if (value instanceof WinRate rate) {
      return object()
          .with("rate", rate.rate())
          .with("low", rate.low())
          .with("high", rate.high())
          .with("games", rate.games());
    } else if (value instanceof Miss miss) {
      return object()
          .with("tooEasy", miss.isTooEasy())
          .with("remedies", miss.remedies())
          .with("description", miss.description());
    }
    throw new IllegalStateException("JavaScript has no form for " + value);
  }

  private static List<Integer> numbers(Move move) {
    List<Position> cells =
        move.isSlide()
            ? List.of(move.pusher().get(), move.partner().get(), move.stop().get())
            : List.of(move.first(), move.second());
    List<Integer> numbers = new ArrayList<>();
    for (Position cell : cells) {
      numbers.add(cell.row());
      numbers.add(cell.col());
    }
    return numbers;
  }

  /** Unlike an assignment, this takes a face named {@code __proto__} as any other. */
  @JSBody(params = "entries", script = "return Object.fromEntries(entries);")
  private static native JSObject fromEntries(@Nullable JSObject entries);

  @JSBody(
      params = {"handle", "rows", "cols", "tiles"},
      imports = @JSBodyImport(alias = "boards", fromModule = "./board.js"),
      script = "return boards.wrap(handle, rows, cols, tiles);")
  private static native JSObject board(Object handle, int rows, int cols, int tiles);

  @JSBody(
      params = "handle",
      imports = @JSBodyImport(alias = "rules", fromModule = "./house-rules.js"),
      script = "return rules.situationOf(handle);")
  private static native JSObject situation(Object handle);

  @JSBody(
      params = "handle",
      imports = @JSBodyImport(alias = "progress", fromModule = "./progress.js"),
      script = "return progress.wrap(handle);")
  private static native JSObject progress(Object handle);
}
