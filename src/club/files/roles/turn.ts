// Turns a table with a column for each evening into one with a row for each.
import type { Row } from '../common/draft.ts';
import { FILE_LIMITS, RowBudget } from '../common/findings.ts';
import { hasDate, wholeDate } from '../common/written-dates.ts';
import { headingOf, totalOf } from '../lists/headings.ts';
import { lacksYear, wholeYear, yearIn } from '../lists/years.ts';
import { isMark } from './numbers.ts';

function isDate(cell: string): boolean {
  return lacksYear(cell) || (hasDate(cell) && wholeDate(cell) !== null);
}

function isLabelled({ cells: [label = ''] }: Row): boolean {
  return /\p{L}/u.test(label) && !hasDate(label);
}

function headsEvenings({ cells }: Row, below: Row | undefined): boolean {
  if (!below || !isLabelled(below) || below.cells.some(hasDate)) return false;
  const [corner = '', ...rest] = cells;
  const dates = rest.filter(isDate).length;
  const others = rest.filter((cell) => cell.trim() && !isDate(cell));
  const isNamed = ['player', 'players', 'date'].includes(headingOf(corner).role ?? '');
  if (dates < (isNamed ? 1 : 2) || isDate(corner)) return false;
  if (others.some((cell) => !headingOf(cell).role && !wholeYear(cell))) return false;
  const [label = '', ...values] = below.cells;
  const hasScores = values.some((cell) => totalOf(cell) !== null || isMark(cell));
  return hasScores || isNamed || headingOf(label).role === 'winner';
}

function turned(head: Row, body: readonly Row[], budget: RowBudget): Row[] {
  const rowOf = (cells: string[]): Row => {
    budget.spend(cells.length);
    return { ...head, cells, text: cells.join('; ') };
  };
  const [corner = '', ...dates] = head.cells;
  const evenings = dates.flatMap((date, place) => {
    if (date.trim() && !isDate(date)) return [];
    const values = body.map(({ cells }) => cells[place + 1] ?? '');
    return date.trim() || values.some(Boolean) ? [rowOf([date, ...values])] : [];
  });
  const title = yearIn(corner) ? [rowOf([corner])] : [];
  return [...title, rowOf(['Date', ...body.map(({ cells }) => cells[0] ?? '')]), ...evenings];
}

export function withEveningsAsRows(rows: readonly Row[]): Row[] {
  const budget = new RowBudget();
  const all: Row[] = [];
  let next = 0;
  for (const [place, row] of rows.entries()) {
    if (place < next) continue;
    if (!headsEvenings(row, rows[place + 1])) {
      all.push(row);
      continue;
    }
    const following = rows.slice(place + 1, place + FILE_LIMITS.columns);
    const end = following.findIndex(
      (below) => !isLabelled(below) || below.cells.some(isDate) || yearIn(below.cells[0] ?? ''),
    );
    const body = end < 0 ? following : following.slice(0, end);
    for (const evening of body.length > 0 ? turned(row, body, budget) : [row]) all.push(evening);
    next = place + body.length + 1;
  }
  return all;
}
