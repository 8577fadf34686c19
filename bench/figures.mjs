/**
 * The mean and its standard error.
 * @param {readonly number[]} values
 * @param {number} digits
 * @returns {string}
 */
export function withError(values, digits) {
  const mean = values.reduce((sum, each) => sum + each) / values.length;
  if (values.length === 1) return mean.toFixed(digits);
  const squares = values.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  const error = Math.sqrt(squares / (values.length - 1) / values.length);
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/**
 * @param {readonly number[]} values
 * @param {number} share
 * @returns {number}
 */
export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
}
