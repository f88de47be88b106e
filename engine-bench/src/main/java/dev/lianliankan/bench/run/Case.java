package dev.lianliankan.bench.run;

import dev.lianliankan.bench.Engine;
import dev.lianliankan.bench.Operation;
import dev.lianliankan.bench.Variant;
import dev.lianliankan.bench.Workload;
import dev.lianliankan.bench.jmh.FastPath;

/** One thing to measure. The implementation goes by its name. */
public record Case(Operation operation, Workload workload, String implementation) {
  /** Returns the text that {@code --filter} searches. */
  public String label() {
    return operation.key() + " " + workload.label() + " " + implementation;
  }

  public boolean isEngine() {
    return implementation.equals(Engine.NAME);
  }

  /** Returns the case that this one's time is divided by, should the run have it; or itself. */
  public Case reference() {
    if (operation.isOfFastPaths()) {
      return new Case(operation, workload, implementation.replaceFirst("^" + FastPath.WITHOUT, ""));
    }
    if (!isEngine()) {
      return new Case(operation, workload, Engine.NAME);
    }
    return new Case(
        operation.unit(),
        new Workload(workload.size(), workload.stage(), Variant.CLASSIC),
        Engine.NAME);
  }

  /** Returns the end of the chain of references. Cases that share it are measured in turn. */
  public Case root() {
    return reference().reference();
  }
}
