import { refuseFile } from './findings.ts';
import { FILE_LIMITS } from './limits.ts';

/** Counts the rows that are kept, and refuses too many. */
export class RowBudget {
  #lines = 0;
  #cells = 0;
  #characters = 0;

  spend(cells: number): void {
    this.#cells += cells;
    const isSpent = ++this.#lines > FILE_LIMITS.lines || this.#cells > FILE_LIMITS.cells;
    if (isSpent) refuseFile('too-many-cells');
  }

  /** A workbook stores a text once, however many cells show it. */
  spendText(characters: number): void {
    this.#characters += characters;
    if (this.#characters > FILE_LIMITS.unpackedBytes) refuseFile('unpacks-too-large');
  }
}
