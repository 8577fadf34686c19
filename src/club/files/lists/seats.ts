// Finds the columns that stand under players' names.

import { cleanName, nameKey } from '../../../input/names.ts';
import type { Row } from '../common/draft.ts';
import type { ProblemCode } from '../common/findings.ts';
import { type Column, mayBeName } from './headings.ts';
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
import { winnersOf } from './winners.ts';

/** A player's name stands either above the column of points, or in a column of its own. */
interface SeatColumns {
  readonly name: string | number;
  readonly points: number | undefined;
}

export interface ColumnSeating {
  readonly seats: readonly SeatColumns[];
  /** The columns mark who won, and hold no totals. */
  readonly isTally?: boolean;
  readonly fault?: readonly [ProblemCode, string?];
}

interface Candidate extends Column {
  readonly cells: readonly string[];
}

/** No match ends with totals so small, but an evening may end with so many wins. */
const MOST_WINS_A_DAY = 3;

function seatsOf(columns: readonly Column[]): SeatColumns[] {
  return columns.map(({ title, place }) => ({ name: cleanName(title), points: place }));
}

function candidatesIn(columns: readonly Column[], rows: readonly Row[]): Candidate[] {
  return columns
    .filter(({ role, title }) =>
      role === null ? title !== '' : role === 'other' && mayBeName(title),
    )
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
  const refused: ColumnSeating = { seats: [], fault: ['unclear-tally'] };
  if (scored.length === 0) {
    if (marked.length < 2 || marked.every(({ cells }) => cells.length === 0)) return null;
    // So many marks more likely say who came.
    return marks > 2 * rows.length ? refused : { seats: seatsOf(marked), isTally: true };
  }
  const isSmall = (cell: string): boolean =>
    isMark(cell) || (numberIn(cell) >= 0 && numberIn(cell) <= MOST_WINS_A_DAY);
  const hasZero = all.some(({ cells }) => cells.some((cell) => numberIn(cell) === 0));
  if (hasZero && scored.every(({ cells }) => cells.every(isSmall))) return refused;
  const used = marked.filter(({ cells }) => cells.length > 0);
  return used.length > Math.max(2, scored.length) && marks >= rows.length ? refused : null;
}

export function seatsNamedAbove(
  columns: readonly Column[],
  date: number,
  winners: readonly number[],
  rows: readonly Row[],
): ColumnSeating {
  const candidates = candidatesIn(columns, rows);
  const written = new Set(winners.flatMap((place) => filledCells(rows, place)));
  const tally = tallyIn(candidates, date, rows);
  if (tally) return written.size > 0 ? { seats: [] } : tally;

  const numeric = candidates.filter(({ cells }) => cells.some((cell) => NUMBER.test(cell)));
  if (numeric.length < 2) return { seats: [] };
  const won = new Set(
    [...written].flatMap((cell) => [cell, ...winnersOf(cell).names]).map(nameKey),
  );
  const hasWon = ({ title }: Column): boolean => won.has(nameKey(title));
  const verdicts = verdictsOn(numeric, date, rows);
  const unclear = numeric.find((_, at) => verdicts[at] === 'unclear');
  if (unclear && written.size === 0) return { seats: [], fault: ['unclear-column', unclear.title] };
  const players = numeric.filter((column, at) => verdicts[at] !== 'other' || hasWon(column));
  // Beside a column of winners, numbers are totals only if a winner heads some of them.
  const fits = written.size === 0 || players.some(hasWon);
  return { seats: fits && players.length > 1 ? seatsOf(players) : [] };
}
