package dev.lianliankan.bench.run;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.lianliankan.bench.Operation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measurements of one run, with how and where they were made. */
public record Run(
    String command, String date, String jdk, String hardware, List<Measurement> measurements) {
  private static final Comparator<Case> ORDER =
      Comparator.comparing((Case each) -> each.workload().size().cells())
          .thenComparing(each -> each.workload().stage())
          .thenComparing(each -> each.workload().variant())
          .thenComparing(each -> !each.isEngine());

  private static final Gson JSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  /** Returns a run that starts now, on this machine. */
  public static Run start(String command) {
    return new Run(
        command,
        LocalDate.now(ZoneOffset.UTC).toString(),
        Machine.jdk(),
        Machine.hardware(),
        List.of());
  }

  /** Returns this run with one more fork of a case. */
  public Run with(Case subject, Fork fork) {
    Map<Case, Measurement> all =
        new LinkedHashMap<>(Maps.uniqueIndex(measurements, Measurement::subject));
    List<Fork> forks = new ArrayList<>(find(subject).map(Measurement::forks).orElse(List.of()));
    forks.add(fork);
    all.put(subject, new Measurement(subject, List.copyOf(forks)));
    return new Run(command, date, jdk, hardware, List.copyOf(all.values()));
  }

  /** Returns this run as another command takes it up, to measure some of its cases again. */
  public Run reopened(String again, List<Case> cases) {
    return new Run(
        command + "; " + again,
        date,
        jdk,
        hardware,
        measurements.stream().filter(each -> !cases.contains(each.subject())).toList());
  }

  public Optional<Measurement> find(Case subject) {
    return measurements.stream().filter(measured -> measured.subject().equals(subject)).findFirst();
  }

  /** Returns the cases whose time, or whose ratio to another, has too wide an interval. */
  public List<Case> imprecise() {
    return measurements.stream()
        .filter(
            each ->
                !each.median().isPrecise()
                    || !referenceOf(each).map(other -> each.over(other).isPrecise()).orElse(true))
        .map(Measurement::subject)
        .toList();
  }

  /** Returns the measurement that one is compared to, if the run has it. */
  public Optional<Measurement> referenceOf(Measurement measured) {
    return find(measured.subject().reference()).filter(reference -> !reference.equals(measured));
  }

  /** Returns the measurements of an operation: the engine's on each workload, then its rivals'. */
  public List<Measurement> of(Operation operation) {
    return measurements.stream()
        .filter(measured -> measured.subject().operation() == operation)
        .sorted(Comparator.comparing(Measurement::subject, ORDER))
        .toList();
  }

  public void save(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.writeString(file, JSON.toJson(this) + "\n");
  }

  public static Run load(Path file) throws IOException {
    String refusal = file + " does not hold the results of a run.";
    try {
      Run run = JSON.fromJson(Files.readString(file), Run.class);
      checkArgument(run != null && run.isWhole(), "%s", refusal);
      return run;
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(refusal, e);
    }
  }

  /** Gson leaves null whatever the file lacks. */
  private boolean isWhole() {
    return present(command, date, jdk, hardware, measurements)
        && measurements.stream()
            .allMatch(each -> each != null && isWhole(each.subject()) && isTimed(each));
  }

  private static boolean isTimed(Measurement measured) {
    return present(measured.forks())
        && !measured.forks().isEmpty()
        && measured.forks().stream().allMatch(fork -> fork != null && fork.nanos() > 0);
  }

  private static boolean isWhole(@Nullable Case subject) {
    return subject != null
        && present(subject.operation(), subject.workload(), subject.implementation())
        && present(
            subject.workload().size(), subject.workload().stage(), subject.workload().variant());
  }

  private static boolean present(Object... fields) {
    return Stream.of(fields).allMatch(Objects::nonNull);
  }
}
