package dev.lianliankan.bench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.util.Version;

/** Describes where a run takes place. */
final class Machine {
  private Machine() {}

  static String jdk() {
    return String.format(
        "%s %s, JMH %s, %s",
        System.getProperty("java.vm.name"),
        System.getProperty("java.runtime.version"),
        Version.getPlainVersion(),
        String.join(" ", Harness.JVM_OPTIONS));
  }

  static String hardware() {
    return String.format(
        "%s, %s logical cores, %s %s",
        processor(),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"));
  }

  private static String processor() {
    String elsewhere = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "Unknown processor");
    try {
      return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(elsewhere);
    } catch (IOException notLinux) {
      return elsewhere;
    }
  }
}
