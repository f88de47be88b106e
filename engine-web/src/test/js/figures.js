// Figures with their 95% intervals.
const WIDEST = 0.25;

/** The interval comes from the ranks alone, so it holds for heavy tails. With too few values it has no end. */
export function quantile(values, share) {
  const sorted = [...values].sort((one, other) => one - other);
  const rank = share * (sorted.length - 1);
  const margin = 1.96 * Math.sqrt(sorted.length * share * (1 - share));
  return { value: sorted[Math.round(rank)], low: sorted[Math.floor(rank - margin)] ?? 0, high: sorted[Math.ceil(rank + margin)] ?? Infinity };
}

export const written = (number, unit = " ms") => `${Number(number.toPrecision(2)).toLocaleString("en")}${unit}`;

/** Of a figure whose interval is wider than 25% either way, writes both ends. */
export function figure({ value, low, high }, unit = " ms") {
  return (high - low) / 2 <= WIDEST * value ? written(value, unit) : `${written(low, "")} to ${written(high, unit)}`;
}
