import type { FileSpot } from './findings.ts';
import type { WrittenDate } from './written-dates.ts';

/** A line of text or a row of a sheet. None is empty. */
export interface Row extends FileSpot {
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
  /** The day from which its date numbers count. */
  readonly epoch: number;
}

/** A result as it is written, before its date and game are settled. */
export interface FoundResult {
  readonly row: Row;
  /** Which of the lists that stand side by side it belongs to. */
  readonly list: number;
  /** The cell that holds its date. */
  readonly column: number;
  readonly date: WrittenDate;
  /** Empty if the totals are to decide. */
  readonly winners: readonly string[];
  readonly game?: string;
  readonly players?: readonly string[];
  readonly totals?: readonly number[];
  readonly note?: string;
  readonly withBots?: boolean;
  /** As JSON. */
  readonly deals?: string;
  readonly rules?: string;
}
