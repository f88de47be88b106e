package dev.lianliankan.game.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.lianliankan.text.FormatException;
import dev.lianliankan.text.internal.Problems;
import dev.lianliankan.text.internal.Quoting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Headers that may each come once, kept with their lines until all of them are known. */
public final class Settings {
  private final Problems problems;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Map<String, Integer> lines = new HashMap<>();

  public Settings(Problems problems) {
    this.problems = problems;
  }

  public void put(String name, String value, int line) {
    Integer earlier = lines.putIfAbsent(name, line);
    if (earlier == null) {
      values.put(name, value);
    } else {
      problems.add(
          line, "There is a " + name + ": line already, on line " + earlier + ".", "Keep one.");
    }
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** The line of a header, or 0. */
  public int line(String name) {
    return lines.getOrDefault(name, 0);
  }

  /** What the header says, or the default if it is absent or its fault has been noted. */
  public <T> T get(String name, T absent, Function<String, T> reading) {
    String value = values.get(name);
    try {
      return value == null ? absent : reading.apply(value);
    } catch (FormatException e) {
      problems.add(line(name), e);
      return absent;
    }
  }

  /** The lines for those of these headers that are here. */
  public String format(Set<String> names) {
    StringBuilder text = new StringBuilder();
    for (String name : Sets.intersection(names, values.keySet())) {
      String value = requireNonNull(values.get(name));
      text.append(name).append(": ").append(Quoting.value(value)).append('\n');
    }
    return text.toString();
  }
}
