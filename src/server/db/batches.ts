/** Rows to a statement. Both databases allow about 32,000 values in one. */
export const BATCH_ROWS = 1000;

export function* batchesOf<Row>(rows: readonly Row[], size = BATCH_ROWS): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
