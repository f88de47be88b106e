package dev.lianliankan.bench.report;

import dev.lianliankan.bench.run.Estimate;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleFunction;

/** Numbers for people: three significant digits, and a unit that fits. */
public final class Figures {
  private Figures() {}

  public static String time(double nanos) {
    return scaled(nanos, "ns", "µs", "ms", "s");
  }

  /** Returns a time with the wider side of its interval. */
  static String time(Estimate time) {
    String error = " ± " + Math.round(100 * (time.factor() - 1)) + "%";
    return time(time.mean()) + (time.hasInterval() ? error : "");
  }

  /** Returns a ratio with its interval. A small one is written as a fraction, such as 1/20. */
  static String ratio(Estimate ratio) {
    DoubleFunction<String> text =
        value -> ratio.mean() < 0.2 ? "1/" + number(1 / value) : number(value);
    String interval = " (" + text.apply(ratio.low()) + " to " + text.apply(ratio.high()) + ")";
    return text.apply(ratio.mean()) + (ratio.hasInterval() ? interval : "");
  }

  /** Less than a byte is JMH's own bookkeeping, spread over the operations. */
  static String bytes(double bytes) {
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
