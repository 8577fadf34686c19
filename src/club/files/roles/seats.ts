// Finds the columns that stand under players' names.

import { nameKey } from '../../../input/names.ts';
import type { Row } from '../common/draft.ts';
import { type Column, mayBeName } from '../lists/headings.ts';
import { winnersOf } from '../lists/winners.ts';
import {
  filledCells,
  holdsNumbers,
  isMark,
  isTallyCell,
  judgeName,
  judgeWord,
  NUMBER,
  type NumbersVerdict,
  numberIn,
  sumsRows,
} from './numbers.ts';

export interface ColumnSeating {
  readonly seats: readonly Column[];
  /** Those of the seats that may as well be something else. */
  readonly unclear: readonly Column[];
  /** The columns mark who won, and hold no totals. */
  readonly isTally?: boolean;
  readonly isUnclearTally?: boolean;
}

const NO_SEATS: ColumnSeating = { seats: [], unclear: [] };

interface Candidate extends Column {
  readonly cells: readonly string[];
}

/** No match ends with totals so small, but an evening may end with so many wins. */
const MOST_WINS_A_DAY = 3;

function candidatesIn(columns: readonly Column[], rows: readonly Row[]): Candidate[] {
  return columns
    .filter(({ role, title, answer }) => !answer && (role ? mayBeName(title) : title !== ''))
    .map((column) => ({ ...column, cells: filledCells(rows, column.place) }))
    .filter(({ role, cells }) => {
      if (cells.every(isTallyCell)) return true;
      return role === null ? cells.some((cell) => NUMBER.test(cell)) : holdsNumbers(cells);
    });
}

function verdictsOn(
  all: readonly Candidate[],
  date: number,
  rows: readonly Row[],
): NumbersVerdict[] {
  const mostFollowDate = all.filter(({ place }) => place > date).length > 1;
  const verdicts = all.map(({ role, title, place, cells }) =>
    role ? judgeWord(title, place, date, rows) : judgeName(cells, mostFollowDate && place < date),
  );
  const places = all.filter((_, at) => verdicts[at] !== 'other').map(({ place }) => place);
  return all.map(({ place }, at) => {
    const verdict = verdicts[at] ?? 'other';
    if (verdict === 'other' || !sumsRows(place, places, rows)) return verdict;
    return rows.length > 1 ? 'other' : 'unclear';
  });
}

/** Null unless the columns are, or may be, a tally of wins. */
function tallyIn(
  all: readonly Candidate[],
  date: number,
  rows: readonly Row[],
): ColumnSeating | null {
  const marked = all.filter(({ cells }) => cells.every(isTallyCell));
  const rest = all.filter((column) => !marked.includes(column));
  const verdicts = verdictsOn(rest, date, rows);
  const scored = rest.filter((_, at) => verdicts[at] !== 'other');
  const marks = marked.flatMap(({ cells }) => cells).filter(isMark).length;
  const refused = { seats: [...marked, ...scored], unclear: [], isUnclearTally: true };
  if (scored.length === 0) {
    if (marked.length < 2 || marked.every(({ cells }) => cells.length === 0)) return null;
    // So many marks more likely say who came.
    return marks > 2 * rows.length ? refused : { seats: marked, unclear: [], isTally: true };
  }
  const isSmall = (cell: string): boolean =>
    isMark(cell) || (numberIn(cell) >= 0 && numberIn(cell) <= MOST_WINS_A_DAY);
  const hasZero = all.some(({ cells }) => cells.some((cell) => numberIn(cell) === 0));
  if (hasZero && scored.every(({ cells }) => cells.every(isSmall))) return refused;
  const used = marked.filter(({ cells }) => cells.length > 0);
  return used.length > Math.max(2, scored.length) && marks >= rows.length ? refused : null;
}

function seatsAmong(
  candidates: readonly Candidate[],
  told: readonly Column[],
  date: number,
  winners: readonly number[],
  rows: readonly Row[],
): ColumnSeating {
  const written = new Set(winners.flatMap((place) => filledCells(rows, place)));
  const tally = tallyIn(candidates, date, rows);
  if (tally) return written.size > 0 ? NO_SEATS : tally;

  const numeric = candidates.filter(({ cells }) => cells.some((cell) => NUMBER.test(cell)));
  if (numeric.length + told.length < 2) return NO_SEATS;
  const won = new Set(
    [...written].flatMap((cell) => [cell, ...winnersOf(cell).names]).map(nameKey),
  );
  const hasWon = ({ title }: Column): boolean => won.has(nameKey(title));
  const verdicts = verdictsOn(numeric, date, rows);
  const unclear = written.size > 0 ? [] : numeric.filter((_, at) => verdicts[at] === 'unclear');
  const seats = numeric.filter((column, at) => verdicts[at] !== 'other' || hasWon(column));
  // Beside a column of winners, numbers are totals only if a winner heads some of them.
  const fits = written.size === 0 || [...seats, ...told].some(hasWon);
  return fits && seats.length + told.length > 1 ? { seats, unclear } : NO_SEATS;
}

/** `told` are the columns that the user says are players. */
export function seatsNamedAbove(
  columns: readonly Column[],
  told: readonly Column[],
  date: number,
  winners: readonly number[],
  rows: readonly Row[],
): ColumnSeating {
  const found = seatsAmong(candidatesIn(columns, rows), told, date, winners, rows);
  const among = (some: readonly Column[]): Column[] =>
    columns.filter((column) => some.some(({ place }) => place === column.place));
  return { ...found, seats: among([...found.seats, ...told]), unclear: among(found.unclear) };
}
