package dev.lianliankan.web;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.lianliankan.core.Board;
import dev.lianliankan.core.Face;
import dev.lianliankan.core.Move;
import dev.lianliankan.core.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;

/** A value from JavaScript, with the name by which an error calls it. */
final class Input {
  private static final double MAX_SAFE_INTEGER = 9_007_199_254_740_991.0;

  private final String name;
  private final JSObject value;

  Input(String name, JSObject value) {
    this.name = name;
    this.value = value;
  }

  boolean isMissing() {
    return is("undefined") || is("null");
  }

  /** Takes the answers of {@code typeof}, and also "null" and "array". */
  boolean is(String type) {
    return typeOf(value).equals(type);
  }

  String text() {
    require(is("string"), "a string");
    return asText(value);
  }

  boolean flag() {
    require(is("boolean"), "true or false");
    return ((JSBoolean) value).booleanValue();
  }

  double number() {
    require(is("number") && Double.isFinite(((JSNumber) value).doubleValue()), "a finite number");
    return ((JSNumber) value).doubleValue();
  }

  int integer() {
    require(is("number") && number() == (int) number(), "an integer of 32 bits");
    return (int) number();
  }

  /** Reads a count, for which the libraries write Infinity as the largest int. */
  int limit() {
    return is("number") && asText(value).equals("Infinity") ? Integer.MAX_VALUE : integer();
  }

  /** Refuses a number so large that JavaScript may have rounded it already. */
  long longInteger() {
    boolean exact =
        is("bigint") || is("string") || (is("number") && Math.abs(number()) <= MAX_SAFE_INTEGER);
    Long parsed = exact ? Longs.tryParse(asText(value)) : null;
    if (parsed == null) {
      throw wrong("an integer of 64 bits: a safe integer, a bigint or a string of digits");
    }
    return parsed;
  }

  Duration milliseconds() {
    return Duration.ofMillis(Math.round(number()));
  }

  <E extends Enum<E>> E keyword(E[] choices) {
    List<String> keywords = Lists.transform(Arrays.asList(choices), Output::keyword);
    int index = is("string") ? keywords.indexOf(Ascii.toLowerCase(text())) : -1;
    require(index >= 0, "one of " + String.join(", ", keywords));
    return choices[index];
  }

  Face face() {
    require(is("string") || is("number"), "a face: a string or an integer");
    return is("string") ? Face.of(text()) : Face.of(integer());
  }

  List<Face> faces() {
    return list(Input::face);
  }

  Position position() {
    List<Integer> numbers = is("array") ? list(Input::integer) : List.of();
    require(numbers.size() == 2, "[row, col]");
    return Position.of(numbers.get(0), numbers.get(1));
  }

  Move move() {
    List<Integer> n = is("array") ? list(Input::integer) : List.of();
    require(n.size() == 4 || n.size() == 6, "[row, col, row, col], or six numbers for a slide");
    Position one = Position.of(n.get(0), n.get(1));
    Position other = Position.of(n.get(2), n.get(3));
    return n.size() == 4
        ? Move.of(one, other)
        : Move.slide(one, other, Position.of(n.get(4), n.get(5)));
  }

  List<Move> moves() {
    return list(Input::move);
  }

  <T> List<T> list(Function<Input, T> item) {
    require(is("array"), "an array");
    List<T> items = new ArrayList<>();
    for (int i = 0; i < ((JSArray<?>) value).getLength(); i++) {
      items.add(item.apply(new Input(name + "[" + i + "]", property(value, String.valueOf(i)))));
    }
    return items;
  }

  /** Reads an array of exactly two items. */
  List<Input> two(String expected) {
    List<Input> items = is("array") ? list(item -> item) : List.of();
    require(items.size() == 2, expected);
    return items;
  }

  List<String> keys() {
    require(is("object"), "an object");
    return new Input(name, keysOf(value)).list(Input::text);
  }

  Input get(String key) {
    require(is("object"), "an object");
    return new Input(name + "." + key, property(value, key));
  }

  /** Reads an object of options, which may be left out, and refuses any that were not read. */
  <T> T options(Function<Options, T> reader) {
    Options options = new Options(this);
    T result = reader.apply(options);
    options.refuseUnknown();
    return result;
  }

  Input function() {
    require(is("function"), "a function");
    return this;
  }

  Input call(Object... arguments) {
    return new Input(name + "()", resultOf(value, Output.of(Arrays.asList(arguments))));
  }

  /** Returns the Java board behind a Board of this package, or else null. */
  @Nullable Board handle() {
    return handleOf(value) instanceof Board board ? board : null;
  }

  void require(boolean holds, String expected) {
    if (!holds) {
      throw wrong(expected);
    }
  }

  private WrongType wrong(String expected) {
    String found =
        is("array") || is("object")
            ? "this " + typeOf(value)
            : is("string") ? "'" + text() + "'" : asText(value);
    return new WrongType(name + " must be " + expected + ", not " + found + ".");
  }

  @JSBody(
      params = "value",
      script =
          "return value === null ? 'null' : Array.isArray(value) || ArrayBuffer.isView(value) ? 'array' : typeof value;")
  private static native String typeOf(JSObject value);

  @JSBody(params = "value", script = "return String(value);")
  private static native String asText(JSObject value);

  @JSBody(
      params = {"value", "key"},
      script = "return value[key];")
  private static native JSObject property(JSObject value, String key);

  @JSBody(
      params = {"value", "list"},
      script = "return value.apply(null, list);")
  private static native JSObject resultOf(JSObject value, @Nullable JSObject list);

  @JSBody(params = "value", script = "return Object.keys(value);")
  private static native JSObject keysOf(JSObject value);

  @JSBody(
      params = "value",
      imports = @JSBodyImport(alias = "boards", fromModule = "./board.js"),
      script = "return boards.handleOf(value);")
  private static native @Nullable Object handleOf(JSObject value);

  /** Becomes a TypeError. */
  static final class WrongType extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongType(String message) {
      super(message);
    }
  }
}
