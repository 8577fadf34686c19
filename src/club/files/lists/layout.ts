// Works out from a row of headings, and the rows below it, what each column holds.
import { cleanName, nameKey } from '../../names.ts';
import type { Row } from '../draft.ts';
import type { Findings } from '../findings.ts';
import { isBlank, splitNames } from '../name-lists.ts';
import { type Heading, type Role, totalOf } from './headings.ts';

interface Column extends Heading {
  readonly place: number;
}

/** A player's name stands either above the column of points, or in a column of its own. */
interface Seat {
  readonly name: string | number;
  readonly points: number | undefined;
}

/** The places of one list's columns. A sheet may hold several lists side by side. */
export interface Layout {
  readonly date: number;
  readonly winners: readonly number[];
  readonly seats: readonly Seat[];
  readonly players?: number;
  readonly game?: number;
  readonly note?: number;
  readonly deals?: number;
  readonly rules?: number;
}

function filledCells(rows: readonly Row[], place: number): string[] {
  const cells: string[] = [];
  for (const { cells: all } of rows) {
    const cell = all[place];
    if (cell && !isBlank(cell)) cells.push(cell);
  }
  return cells;
}

/** A mistyped number such as 1O counts, so that it is reported and not left out. */
const NUMBER = /^\s*'?[-+−–÷]? ?\d[\d.,]{0,12}(?:\S|e[-+]?\d+| ?p\p{L}*\.?)?\s*$/iu;

function holdsNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => NUMBER.test(cell));
  return numbers.length > 0 && numbers.length >= cells.length / 2;
}

function countsRows(cells: readonly string[]): boolean {
  const start = totalOf(cells[0] ?? '') ?? 0;
  return cells.length > 4 && cells.every((cell, step) => totalOf(cell) === start + step);
}

function seatsNamedAbove(
  columns: readonly Column[],
  winners: readonly number[],
  rows: readonly Row[],
): Seat[] {
  const seats = columns
    .filter(({ role, title }) => role === null && title !== '')
    .filter(({ place }) => {
      const cells = filledCells(rows, place);
      return cells.some((cell) => NUMBER.test(cell)) && !countsRows(cells);
    })
    .map(({ title, place }) => ({ name: cleanName(title), points: place }));
  if (seats.length < 2) return [];
  if (winners.length === 0) return seats;
  // Beside a column of winners, numbers are totals only if a winner heads some of them.
  const names = new Set(seats.map(({ name }) => nameKey(name)));
  const written = new Set(winners.flatMap((place) => filledCells(rows, place)));
  const fits = [...written].some((cell) =>
    splitNames(cell).some((name) => names.has(nameKey(name))),
  );
  return fits || written.size === 0 ? seats : [];
}

function layoutOf(columns: readonly Column[], rows: readonly Row[]): Layout {
  const withRole = (wanted: Role): Column[] => columns.filter(({ role }) => role === wanted);
  const textColumn = (role: Role): number | undefined =>
    withRole(role).find(({ place }) => !holdsNumbers(filledCells(rows, place)))?.place;

  const players = withRole('player');
  const named = withRole('winner');
  const winners = (named.length > 0 || players.length > 1 ? named : players).map(
    ({ place }) => place,
  );
  const points = withRole('points');
  const seatsBeside = players.map(({ place }, seat) => ({
    name: place,
    points: points[seat]?.place,
  }));
  return {
    date: withRole('date')[0]?.place ?? 0,
    winners,
    seats: players.length > 1 ? seatsBeside : seatsNamedAbove(columns, winners, rows),
    players: textColumn('players'),
    game: textColumn('game'),
    note: withRole('note')[0]?.place,
    deals: textColumn('deals'),
    rules: textColumn('rules'),
  };
}

/** Under "Date, Player, Points", many rows to a day list those who played, not those who won. */
function listsEveryPlayer(columns: readonly Column[], rows: readonly Row[]): boolean {
  const withRole = (wanted: Role): Column[] => columns.filter(({ role }) => role === wanted);
  const hasOnePair = withRole('player').length === 1 && withRole('points').length === 1;
  if (!hasOnePair || withRole('winner').length > 0) return false;
  const dates = filledCells(rows, withRole('date')[0]?.place ?? 0);
  return dates.length >= 3 * new Set(dates).size;
}

/** Each list begins where the first of its date and winner columns comes again. */
function listsOf(columns: readonly Column[]): Column[][] {
  if (columns.filter(({ role }) => role === 'date').length < 2) return [[...columns]];
  const opener = columns.find(
    ({ role }) => role === 'date' || role === 'winner' || role === 'player',
  );
  const lists: Column[][] = [[]];
  for (const column of columns) {
    const hasDate = lists.at(-1)?.some(({ role }) => role === 'date');
    if (hasDate && column.role === opener?.role) lists.push([]);
    lists.at(-1)?.push(column);
  }
  return lists.filter((list) => list.some(({ role }) => role === 'date'));
}

function placesIn({ seats, winners, ...single }: Layout): unknown[] {
  return [
    ...Object.values(single),
    ...winners,
    ...seats.flatMap(({ name, points }) => [name, points]),
  ];
}

/** Null, with the problem reported, if the columns do not say who won. */
export function layoutsOf(
  head: Row,
  headings: readonly Heading[],
  rows: readonly Row[],
  findings: Findings,
): Layout[] | null {
  const columns = headings.map((heading, place) => {
    // Numbers under "Player 1" are that player's totals.
    const isName =
      heading.role === 'player' &&
      heading.number !== null &&
      holdsNumbers(filledCells(rows, place));
    const hasPoints = headings.some(({ role }) => role === 'points');
    const hasWinner = headings.some(({ role }) => role === 'winner');
    return { ...heading, place, role: isName && !hasPoints && !hasWinner ? null : heading.role };
  });
  const layouts = listsOf(columns)
    .filter((list) => !listsEveryPlayer(list, rows))
    .map((list) => layoutOf(list, rows))
    .filter(({ winners, seats }) => winners.length > 0 || seats.length > 0);
  if (layouts.length === 0) {
    findings.object('no-winner-column', head);
    return null;
  }
  const used = new Set(layouts.flatMap(placesIn));
  const hasOnlyTotals = layouts.every(({ winners }) => winners.length === 0);
  for (const { title, place } of columns.filter((column) => !used.has(column.place))) {
    const cells = filledCells(rows, place);
    const isNameless = title === '' && holdsNumbers(cells) && place > (layouts[0]?.date ?? 0);
    if (hasOnlyTotals && isNameless) findings.object('no-player-names', head);
    else if (cells.length > 0) findings.assume('columns-ignored', title || `${cells[0]}…`);
  }
  return layouts;
}
