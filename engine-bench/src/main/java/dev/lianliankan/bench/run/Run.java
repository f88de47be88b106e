package dev.lianliankan.bench.run;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.lianliankan.bench.Operation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measurements of one run, with how and where they were made. */
public record Run(
    String command, String date, String jdk, String hardware, List<Measurement> measurements) {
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

  public Run with(Measurement measurement) {
    return new Run(
        command,
        date,
        jdk,
        hardware,
        Stream.concat(measurements.stream(), Stream.of(measurement)).toList());
  }

  public Optional<Measurement> find(Case subject) {
    return measurements.stream().filter(measured -> measured.subject().equals(subject)).findFirst();
  }

  public List<Measurement> of(Operation operation) {
    return measurements.stream()
        .filter(measured -> measured.subject().operation() == operation)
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
        && measurements.stream().allMatch(each -> each != null && isWhole(each.subject()));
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
