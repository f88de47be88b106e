package dev.lianliankan.bench.report;

import dev.lianliankan.bench.run.Measurement;
import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers for people: three significant digits, and a unit that fits. */
public final class Figures {
  private Figures() {}

  public static String time(double nanos) {
    return scaled(nanos, "ns", "µs", "ms", "s");
  }

  /** Returns the mean with JMH's error. */
  public static String mean(Measurement measured) {
    return time(measured.mean())
        + " ± "
        + Math.round(100 * measured.error() / measured.mean())
        + "%";
  }

  /** Less than a byte is JMH's own bookkeeping, spread over the operations. */
  public static String bytes(double bytes) {
    return scaled(bytes < 1 ? 0 : Math.rint(bytes), "B", "kB", "MB", "GB");
  }

  static String number(double value) {
    return rounded(value).stripTrailingZeros().toPlainString();
  }

  private static String scaled(double value, String... units) {
    double scaled = rounded(value).doubleValue();
    int unit = 0;
    for (; scaled >= 1000 && unit < units.length - 1; unit++) {
      scaled /= 1000;
    }
    return number(scaled) + " " + units[unit];
  }

  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3));
  }
}
