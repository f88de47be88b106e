package dev.lianliankan.deal;

import java.util.function.DoubleUnaryOperator;

/**
 * The values of one figure that meet a target. Either end may be infinite.
 *
 * @param unit the tolerance, or the width of a narrower band, in which misses of different figures
 *     are compared
 */
record Range(double low, double high, double unit) {
  private static final double LOOKS_TOLERANCE = 0.15;
  private static final double WIN_RATE_TOLERANCE = 0.08;
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Range ANY = new Range(-INFINITY, INFINITY, 1);

  /** A target that asks for at least this win rate asks for an easy board. */
  private static final double LEAST_EASY_WIN_RATE = 0.7;

  static Range ofLooks(Target target) {
    if (!target.looks().isPresent()) {
      return ANY;
    }
    double looks = target.looks().getAsDouble();
    double unit = LOOKS_TOLERANCE * looks;
    return new Range(target.allowsEasier() ? -INFINITY : looks - unit, looks + unit, unit);
  }

  static Range ofWinRate(Target target) {
    Difficulty band = target.difficulty().orElse(null);
    if (band == null && !target.winRate().isPresent()) {
      return ANY;
    }
    double low =
        band != null ? band.lowestWinRate() : target.winRate().getAsDouble() - WIN_RATE_TOLERANCE;
    double high =
        band != null ? band.highestWinRate() : target.winRate().getAsDouble() + WIN_RATE_TOLERANCE;
    return new Range(
        low <= 0 ? -INFINITY : low,
        high >= 1 || target.allowsEasier() ? INFINITY : high,
        Math.min(WIN_RATE_TOLERANCE, high - low));
  }

  /** The win rates of a player who prefers near pairs. Only an easy target bounds them. */
  static Range ofNearWinRate(Target target) {
    double low = ofWinRate(target).low();
    return low < LEAST_EASY_WIN_RATE
        ? ANY
        : new Range(low - WIN_RATE_TOLERANCE, INFINITY, WIN_RATE_TOLERANCE);
  }

  /** With each end moved inward by the margin that it gives. */
  Range narrowed(DoubleUnaryOperator marginAt) {
    return new Range(
        low == -INFINITY ? low : low + marginAt.applyAsDouble(low),
        high == INFINITY ? high : high - marginAt.applyAsDouble(high),
        unit);
  }

  boolean isAny() {
    return low == -INFINITY && high == INFINITY;
  }

  boolean contains(double value) {
    return low <= value && value <= high;
  }

  /** By how many units a value lies above the range, or below it if negative; 0 inside. */
  double excess(double value) {
    return (value - Math.max(low, Math.min(high, value))) / unit;
  }
}
