package dev.lianliankan.bench.run;

import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Workload;

/** One thing to measure. The implementation goes by its name. */
public record Case(Operation operation, Workload workload, String implementation) {
  /** Returns the text that {@code --filter} searches. */
  public String label() {
    return operation.key() + " " + workload.label() + " " + implementation;
  }
}
