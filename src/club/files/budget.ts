import { refuseFile } from './findings.ts';
import { FILE_LIMITS } from './limits.ts';

/** Unicode sorts the accents on a letter in quadratic time, and no language has so many. */
const PILE_OF_ACCENTS = /[\p{M}\p{Cf}\p{Lm}]{100}/u;

export function refusePiledAccents(text: string): void {
  if (PILE_OF_ACCENTS.test(text)) refuseFile('other-format');
}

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
  spendText(text: string): void {
    refusePiledAccents(text);
    this.#characters += text.length;
    if (this.#characters > FILE_LIMITS.unpackedBytes) refuseFile('unpacks-too-large');
  }
}
