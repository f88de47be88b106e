package dev.lianliankan.web;

import com.google.common.base.CaseFormat;
import dev.lianliankan.search.Budget;
import dev.lianliankan.search.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;

/** An object of options. It learns which are known from what is asked of it. */
final class Options {
  private final Map<String, Input> given = new LinkedHashMap<>();
  private final Set<String> known = new TreeSet<>();

  /** Takes the command line's spelling too: {@code win-rate} is {@code winRate}. */
  Options(Input object) {
    for (String key : object.isMissing() ? List.<String>of() : object.keys()) {
      if (!object.get(key).isMissing()) {
        String name =
            key.contains("-") ? CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, key) : key;
        given.put(name, object.get(key));
      }
    }
  }

  Optional<Input> get(String name) {
    known.add(name);
    return Optional.ofNullable(given.get(name));
  }

  boolean isOn(String name) {
    return get(name).map(Input::flag).orElse(false);
  }

  /** Returns the value with the option set on it, or as it is if the option is not given. */
  <T, V> T apply(T value, String name, Function<Input, V> reader, BiFunction<T, V, T> setter) {
    return get(name).map(input -> setter.apply(value, reader.apply(input))).orElse(value);
  }

  /** Sets each entry of an option that is an object. */
  <T> T applyEntries(T value, String name, EntrySetter<T, Input> setter) {
    Optional<Input> entries = get(name);
    for (String key : entries.map(Input::keys).orElse(List.of())) {
      value = setter.set(value, key, entries.get().get(key));
    }
    return value;
  }

  <T> T applyData(T value, EntrySetter<T, String> setter) {
    return applyEntries(value, "data", (so, name, text) -> setter.set(so, name, text.text()));
  }

  void atMostOneOf(String... names) {
    List<String> present = new ArrayList<>(Arrays.asList(names));
    present.removeIf(
        name ->
            !given.containsKey(name) || (given.get(name).is("boolean") && !given.get(name).flag()));
    if (present.size() > 1) {
      throw new Input.WrongType("Give only one of " + String.join(" and ", present) + ".");
    }
  }

  /** Returns the seed, or a fresh one that is short enough to copy. */
  long seed() {
    return get("seed").map(Input::longInteger).orElseGet(() -> (long) (Math.random() * 1e12));
  }

  Optional<Duration> seconds() {
    return get("seconds").map(seconds -> Duration.ofNanos(Math.round(seconds.number() * 1e9)));
  }

  /** Returns the budget of {@code nodes} and {@code seconds}, unless both are left out. */
  Optional<Budget> budget() {
    Budget nodes = apply(Budget.unlimited(), "nodes", Input::longInteger, Budget::withNodes);
    Budget both = seconds().map(nodes::withTime).orElse(nodes);
    return both.equals(Budget.unlimited()) ? Optional.empty() : Optional.of(both);
  }

  Solver solver() {
    return budget().map(Solver.standard()::withBudget).orElse(Solver.standard());
  }

  void refuseUnknown() {
    for (String name : given.keySet()) {
      if (!known.contains(name)) {
        throw new Input.WrongType(
            "There is no option '" + name + "' here. Use " + String.join(", ", known) + ".");
      }
    }
  }

  interface EntrySetter<T, V> {
    T set(T value, String key, V item);
  }
}
