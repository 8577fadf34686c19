/** What is missing counts as 0. */
export function sum(values: Iterable<number | null | undefined>): number {
  let total = 0;
  for (const value of values) total += value ?? 0;
  return total;
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return sum(items.map((item) => value(item)));
}

export interface Estimate {
  readonly mean: number;
  /** The mean's standard error. */
  readonly error: number;
}

/** Of at least two values. */
export function estimateFrom(values: readonly number[]): Estimate {
  const mean = sum(values) / values.length;
  const squares = sumOf(values, (value) => (value - mean) * (value - mean));
  return { mean, error: Math.sqrt(squares / (values.length - 1) / values.length) };
}
