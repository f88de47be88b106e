package dev.lianliankan.bench;

import dev.lianliankan.core.Gravity;
import java.time.Duration;

/** A kind of board to measure on. */
public record Workload(Size size, Stage stage, Variant variant) {
  /** Returns how long one solve or hint may take before it has to answer "unknown". */
  public Duration searchLimit() {
    if (variant.rules().gravity() != Gravity.NONE) {
      return Duration.ofMillis(20);
    }
    return size.isAtMost(Size.ROOMY) ? Duration.ofMillis(100) : Duration.ofSeconds(10);
  }

  public String label() {
    return size.label() + " " + stage.label() + " " + variant.label();
  }
}
