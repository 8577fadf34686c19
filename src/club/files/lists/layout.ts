// Works out from a row of headings, and the rows below it, what each column holds.
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { type Column, countsWins, type Heading, type Role } from './headings.ts';
import { countsRows, filledCells, holdsNumbers, holdsYears } from './numbers.ts';
import { type ColumnSeating, seatsNamedAbove } from './seats.ts';

/** The places of one list's columns. A sheet may hold several lists side by side. */
export interface Layout extends ColumnSeating {
  readonly date: number;
  readonly winners: readonly number[];
  readonly players?: number;
  readonly game?: number;
  readonly note?: number;
  readonly deals?: number;
  readonly rules?: number;
  readonly bots?: number;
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
  const date = withRole('date')[0]?.place ?? 0;
  return {
    date,
    winners,
    ...(players.length > 1
      ? { seats: seatsBeside }
      : seatsNamedAbove(columns, date, winners, rows)),
    players: textColumn('players'),
    game: textColumn('game'),
    note: withRole('note')[0]?.place,
    deals: textColumn('deals'),
    rules: textColumn('rules'),
    bots: withRole('bots')[0]?.place,
  };
}

/** Under "Date, Player, Points", several rows to a day may list those who played, not those who won. */
function listsEveryPlayer(columns: readonly Column[], rows: readonly Row[]): boolean {
  const withRole = (wanted: Role): Column[] => columns.filter(({ role }) => role === wanted);
  if (withRole('player').length !== 1 || withRole('winner').length > 0) return false;
  if (columns.some(({ title }) => countsWins(title))) return true;
  const dates = filledCells(rows, withRole('date')[0]?.place ?? 0);
  const days = new Set(dates).size;
  if (days === dates.length) return false;
  return columns.some(({ role, place }) => {
    if (role === 'date' || role === 'player' || role === 'bots') return false;
    const cells = filledCells(rows, place);
    return holdsNumbers(cells) && !holdsYears(cells) && !(days > 1 && countsRows(cells));
  });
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
  const lists = listsOf(columns);
  if (lists.some((list) => listsEveryPlayer(list, rows))) {
    findings.object('row-per-player', head);
    return null;
  }
  const all = lists.map((list) => layoutOf(list, rows));
  const fault = all.find((layout) => layout.fault)?.fault;
  if (fault) {
    findings.object(fault[0], head, fault[1]);
    return null;
  }
  const layouts = all.filter(({ winners, seats }) => winners.length > 0 || seats.length > 0);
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
  for (const { seats, isTally } of layouts) {
    if (isTally) findings.assume('tally');
    for (const { name } of seats) if (typeof name === 'string') findings.assume('players', name);
  }
  return layouts;
}
