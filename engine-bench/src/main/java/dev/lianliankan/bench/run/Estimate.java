package dev.lianliankan.bench.run;

import java.util.stream.DoubleStream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * The geometric mean of one figure from each fork.
 *
 * @param factor the mean's 95% interval (Student's, on the logarithms) reaches from the mean over
 *     this to the mean times this; it is 1 for fewer than three forks, which give no interval
 */
public record Estimate(double mean, double factor) {
  public static Estimate of(DoubleStream figures) {
    ListStatistics logarithms = new ListStatistics(figures.map(Math::log).toArray());
    double error = logarithms.getMeanErrorAt(0.95);
    return new Estimate(Math.exp(logarithms.getMean()), Double.isNaN(error) ? 1 : Math.exp(error));
  }

  public boolean hasInterval() {
    return factor > 1;
  }

  /** Returns whether the interval is within 25%, as a published figure must be. */
  public boolean isPrecise() {
    return hasInterval() && factor <= 1.25;
  }

  public double low() {
    return mean / factor;
  }

  public double high() {
    return mean * factor;
  }
}
