// Tells a player's column of totals from other columns of numbers.
import { sum } from '../../../cards/sum.ts';
import { FIRST_YEAR, LAST_YEAR } from '../../day.ts';
import type { Row } from '../common/draft.ts';
import { isBlank } from '../common/name-cells.ts';
import { wholeDate } from '../common/written-dates.ts';
import { totalOf } from '../lists/headings.ts';

export type NumbersVerdict = 'player' | 'other' | 'unclear';

/** A mistyped number such as 1O counts, so that it is reported and not left out. */
export const NUMBER = /^\s*'?[-+−–÷]? ?\d[\d.,]{0,12}(?:\S|e[-+]?\d+| ?p\p{L}*\.?)?\s*$/iu;
const CLOCK = /^\s*(?:[01]?\d|2[0-4])(?:[:.][0-5]\d){1,2}\s*$|^0[.,]\d+$|^(?:1\d|2[0-3])[03]0$/;
/** So many rows in a pattern are no coincidence. */
const ENOUGH_ROWS = 4;
/** So many rows show what kind of values a column holds. */
export const SAMPLE_ROWS = 2000;

export function filledCells(rows: readonly Row[], place: number): string[] {
  const cells: string[] = [];
  for (const { cells: all } of rows) {
    const cell = all[place];
    if (cell && !isBlank(cell)) cells.push(cell);
  }
  return cells;
}

export function holdsNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => NUMBER.test(cell));
  return numbers.length > 0 && numbers.length >= cells.length / 2;
}

export function numberIn(cell = ''): number {
  return totalOf(cell.replace(/\.$/, '')) ?? Number.NaN;
}

export function isMark(cell: string): boolean {
  return /^\s*[x×✓✔]\s*$/iu.test(cell) || totalOf(cell) === 1;
}

const YES = /^\s*(?:yes|ja|y|j|true|sand|sann|won|win|winner|vandt|vant|vinder|vinner|\*)\s*$/i;
const NO = /^\s*(?:no|nej|nei|n|false|falsk|usann|0|lost|loss|tabte?|tapte?)\s*$/i;
const ABSENT =
  /^\s*(?:absent|away|ill|sick|dnp|afbud|fravær(?:ende)?|syg|syk|borte|forfall|ferie|ikke med|[x/÷])\s*$/iu;

export function saysYes(cell: string): boolean {
  return cell !== '' && (YES.test(cell) || isMark(cell));
}

export function saysNo(cell: string): boolean {
  return NO.test(cell);
}

export function saysAbsent(cell: string): boolean {
  return ABSENT.test(cell);
}

export function holdsYesOrNo(cells: readonly string[]): boolean {
  return cells.some(saysYes) && cells.every((cell) => saysYes(cell) || saysNo(cell));
}

export function holdsNames(cells: readonly string[]): boolean {
  const isName = (cell: string): boolean =>
    /^\P{N}*\p{L}/u.test(cell.slice(0, 20)) && !saysAbsent(cell) && !wholeDate(cell);
  const sample = cells.slice(0, SAMPLE_ROWS);
  return sample.filter(isName).length > sample.length / 2 && !holdsYesOrNo(sample);
}

export function isTallyCell(cell: string): boolean {
  // Two marks in one cell must be refused by name, and not cost the player the whole column.
  return isMark(cell) || totalOf(cell) === 0 || /^\s*x{2,3}\s*$/i.test(cell);
}

/** True if each number follows from the one before, read down or read up. */
function runs(cells: readonly string[], follows: (last: number, next: number) => boolean): boolean {
  const holds = (list: readonly string[]): boolean =>
    list.every((cell, step) => step === 0 || follows(numberIn(list[step - 1]), numberIn(cell)));
  return cells.length > 1 && (holds(cells) || holds(cells.toReversed()));
}

export function countsRows(cells: readonly string[]): boolean {
  return runs(cells, (last, next) => next === last + 1);
}

/** Also a count with gaps, or one that begins again each evening or season. */
function countsLoosely(cells: readonly string[]): boolean {
  return runs(cells, (last, next) => next === 1 || (next > last && next <= last + 2));
}

function hasOne(cells: readonly string[]): boolean {
  return cells.some((cell) => numberIn(cell) === 1);
}

export function holdsYears(cells: readonly string[]): boolean {
  return cells.every((cell) => numberIn(cell) >= FIRST_YEAR && numberIn(cell) <= LAST_YEAR);
}

function repeatsDay({ cells }: Row, place: number, datePlace: number): boolean {
  const date = wholeDate(cells[datePlace] ?? '');
  if (!date || isBlank(cells[place] ?? '')) return true;
  const weekday = new Date(Date.UTC(date.year, date.month - 1, date.day)).getUTCDay();
  const day = date.mayBeSwapped && date.month > 12 ? date.month : date.day;
  return numberIn(cells[place]) === day || numberIn(cells[place]) === (weekday || 7);
}

/** For a heading such as Dag or KL, which is a player unless the values fit the word. */
export function judgeWord(
  title: string,
  place: number,
  date: number,
  rows: readonly Row[],
): NumbersVerdict {
  const cells = filledCells(rows, place);
  const word = title.toLowerCase();
  const isWithin = (least: number, most: number): boolean =>
    cells.every((cell) => numberIn(cell) >= least && numberIn(cell) <= most);
  if (word === 'kl') {
    if (cells.every((cell) => CLOCK.test(cell))) return 'other';
    return isWithin(10, 23) ? 'unclear' : 'player';
  }
  if (word === 'min') return 'unclear';
  const isSure = cells.length >= ENOUGH_ROWS || place < date || hasOne(cells);
  if ((isSure && countsLoosely(cells)) || isWithin(1, 1)) return 'other';
  if (word === 'dag' || word === 'day') {
    if (!rows.every((row) => repeatsDay(row, place, date))) return 'player';
    return cells.length > 1 ? 'other' : 'unclear';
  }
  if (countsRows(cells)) return 'unclear';
  const rises = cells.length > ENOUGH_ROWS && runs(cells, (last, next) => next > last);
  return rises || place < date || isWithin(1000, Number.POSITIVE_INFINITY) ? 'other' : 'player';
}

/** For a heading that is not known. `standsApart` says that the date parts it from the rest. */
export function judgeName(cells: readonly string[], standsApart: boolean): NumbersVerdict {
  if (holdsYears(cells)) return 'other';
  if (countsRows(cells)) {
    if (standsApart || cells.length >= ENOUGH_ROWS) return 'other';
    return hasOne(cells) || cells.length > 2 ? 'unclear' : 'player';
  }
  if (standsApart) return countsLoosely(cells) ? 'other' : 'unclear';
  return cells.length > ENOUGH_ROWS && countsLoosely(cells) ? 'unclear' : 'player';
}

/** True if the column is, in every row, the sum of the others. */
export function sumsRows(place: number, places: readonly number[], rows: readonly Row[]): boolean {
  let hasTwoTerms = false;
  for (const { cells } of rows) {
    const others = places.filter((other) => other !== place);
    const terms = others.map((other) => numberIn(cells[other])).filter(Boolean);
    if (sum(terms) !== numberIn(cells[place])) return false;
    hasTwoTerms ||= terms.length > 1;
  }
  return hasTwoTerms;
}
