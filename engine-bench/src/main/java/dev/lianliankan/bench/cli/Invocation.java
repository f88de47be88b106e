package dev.lianliankan.bench.cli;

import java.io.File;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that started this run, as one would type it again. */
final class Invocation {
  private static final Pattern PLAIN = Pattern.compile("[\\w./:=-]+");

  private Invocation() {}

  static String of(String... args) {
    String classPath = System.getProperty("java.class.path");
    Stream<String> java =
        classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)
            ? Stream.of("java", "-jar", classPath)
            : Stream.of("java", "-cp", classPath, Main.class.getName());
    return Stream.concat(java, Stream.of(args))
        .map(Invocation::quoted)
        .collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
