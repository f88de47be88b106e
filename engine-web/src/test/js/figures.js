// Figures with their 95% intervals.
const WIDEST = 0.25;

/** The interval comes from the ranks alone, so it holds for heavy tails. With too few values it has no end. */
export function quantile(values, share) {
  const sorted = [...values].sort((one, other) => one - other);
  const rank = share * (sorted.length - 1);
  const margin = 1.96 * Math.sqrt(sorted.length * share * (1 - share));
  return { value: sorted[Math.round(rank)], low: sorted[Math.floor(rank - margin)] ?? 0, high: sorted[Math.ceil(rank + margin)] ?? Infinity };
}

/** Of a figure whose interval is wider than 25% either way, writes only the lower end. */
export function figure({ value, low, high }, unit = " ms") {
  const written = number => `${Number(number.toPrecision(2)).toLocaleString("en")}${unit}`;
  if ((high - low) / 2 <= WIDEST * value) return written(value);
  return low > 0 ? `over ${written(low)}` : "–";
}
