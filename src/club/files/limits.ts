export const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  bytes: 10 * MEGABYTE,
  /** What is read of a workbook, counted as it is unpacked. */
  unpackedBytes: 100 * MEGABYTE,
  /** Those that are not empty. */
  lines: 300_000,
  /** The empty ones before the last in each row count too. */
  cells: 4_000_000,
  /** In a heading row. */
  columns: 250,
  /** Reading stops when so many are found. */
  problems: 50,
} as const;
