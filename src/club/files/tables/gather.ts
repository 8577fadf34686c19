// Gathers the rows of each match, where there is one for each player or for each deal.
import { sum, sumOf } from '../../../cards/sum.ts';
import { MOST_SEATS } from '../../../games/list.ts';
import { nameKey } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { hasMarkup, isDitto } from '../common/name-cells.ts';
import { saysSum } from '../lists/prose.ts';
import { numberIn } from '../roles/numbers.ts';
import type { DatedRow } from './dating.ts';
import { cellAt, type Layout } from './layout.ts';
import { type SeatScore, seatScoresIn } from './seat-scores.ts';

interface Player {
  readonly name: string;
  readonly seat: number;
  hasWon: boolean;
  dealCount: number;
}

interface Gathering extends DatedRow {
  readonly rows: Row[];
  readonly players: Map<string, Player>;
  /** By the number of the deal, and then by seat. Null for one who played but has no score. */
  readonly scores: Map<number, (number | null | undefined)[]>;
}

/** What the rows of one match come to. */
export interface MatchRows extends DatedRow {
  readonly rows: readonly Row[];
  readonly seats: readonly SeatScore[];
  /** The points of each deal, by seat. */
  readonly deals?: readonly (readonly number[])[];
}

function isSumOfDeals(row: Row, { deal, seats }: Layout): boolean {
  const labels = [deal, ...seats.map(({ name }) => name)].filter((at) => typeof at === 'number');
  return labels.some((place) => saysSum(cellAt(row, place)));
}

/** A running total that falls back to a single deal's points has begun anew. */
function startsAnew(match: Gathering, seats: readonly SeatScore[], deal: number): boolean {
  const before = match.scores.get(deal - 1) ?? [];
  return sum(seats.map(({ score }) => score)) < sum(before) / 2;
}

function addRow(match: Gathering, row: Row, deal: number, seats: readonly SeatScore[]): void {
  const { rows, players, scores } = match;
  const line = scores.get(deal) ?? [];
  rows.push(row);
  scores.set(deal, line);
  for (const { name, score, hasWon } of seats) {
    const key = nameKey(name);
    const player = players.get(key) ?? { name, seat: players.size, hasWon, dealCount: 0 };
    players.set(key, player);
    player.hasWon = hasWon;
    player.dealCount++;
    line[player.seat] = score;
  }
}

function gather(dated: readonly DatedRow[], layout: Layout, findings: Findings): Gathering[] {
  const all: Gathering[] = [];
  const open = new Map<string, Gathering>();
  const labels = layout.matches.map(() => '');
  const isUnmarked = layout.deal === undefined && layout.matches.length === 0;
  const isRunning = layout.seats[0]?.points === undefined;
  let number = 1;
  for (const { row, date } of dated) {
    if (isSumOfDeals(row, layout)) {
      findings.assume('lines-skipped', row.text);
      continue;
    }
    const seats = seatScoresIn(row, layout, findings);
    if (!seats || seats.length === 0) continue;
    for (const [at, place] of layout.matches.entries()) {
      const cell = cellAt(row, place).trim();
      if (cell && !isDitto(cell)) labels[at] = cell;
    }
    const written = cellAt(row, layout.deal);
    if (written && !isDitto(written)) number = numberIn(written.replace(/^\D+/, ''));
    if (Number.isNaN(number)) {
      findings.object('unclear-line', row);
      continue;
    }
    const key = [date.year, date.month, date.day, cellAt(row, layout.game), ...labels].join('\n');
    let match = open.get(key);
    const earlier = seats.map(({ name }) => match?.players.get(nameKey(name)));
    const isCounted = layout.deal === undefined && layout.rowsAreDeals;
    let deal = isCounted ? (earlier[0]?.dealCount ?? 0) + 1 : number;
    const hasRestarted = match && isCounted && isUnmarked && isRunning;
    const line = match?.scores.get(deal);
    const isOver = earlier.some((player) => player && line?.[player.seat] !== undefined);
    if (!match || isOver || (hasRestarted && startsAnew(match, seats, deal))) {
      // Without a number for each match, only a name that comes again shows where one ends.
      if (match && isUnmarked && !isCounted && match.players.size > MOST_SEATS) {
        const isSameTable = nameKey(seats[0]?.name ?? '') === match.players.keys().next().value;
        if (!isSameTable) findings.object('unclear-matches', row);
      }
      match = { row, date, rows: [], players: new Map(), scores: new Map() };
      if (isCounted) deal = 1;
      open.set(key, match);
      all.push(match);
    }
    addRow(match, row, deal, seats);
    if (seats.some(({ name }) => hasMarkup(name))) findings.object('markup', row);
  }
  return all;
}

function summed(match: Gathering, isRunning: boolean, findings: Findings): MatchRows[] {
  const players = [...match.players.values()];
  if (players.length > LIMITS.players) {
    findings.object('too-many-players', match.row);
    return [];
  }
  const lines = [...match.scores]
    .sort(([a], [b]) => a - b)
    .map(([, line]) => players.map(({ seat }) => line[seat] ?? null));
  const last = lines.at(-1) ?? [];
  if (lines.length > 1) findings.assume(isRunning ? 'running-totals' : 'deals-summed');
  const totals = players.map((_, seat) => {
    if (isRunning || lines.every((line) => line[seat] === null)) return last[seat] ?? null;
    return sumOf(lines, (line) => line[seat] ?? 0);
  });
  const seats = players.map(({ name, hasWon }, at) => ({
    name,
    hasWon,
    score: totals[at] ?? null,
  }));
  const { row, date, rows } = match;
  const isWhole = isRunning ? !lines.flat().includes(null) : !totals.includes(null);
  if (!isWhole || lines.length < 2 || lines.length > LIMITS.deals)
    return [{ row, date, rows, seats }];
  const deals = lines.map((line, deal) =>
    line.map((score, seat) => (score ?? 0) - (isRunning ? (lines[deal - 1]?.[seat] ?? 0) : 0)),
  );
  return [{ row, date, rows, seats, deals }];
}

export function matchesIn(
  dated: readonly DatedRow[],
  layout: Layout,
  findings: Findings,
): MatchRows[] {
  if (layout.isGathered) {
    const isRunning = layout.seats[0]?.points === undefined;
    if (layout.seats.length === 1) findings.assume('row-per-player');
    return gather(dated, layout, findings).flatMap((match) => summed(match, isRunning, findings));
  }
  return dated.flatMap(({ row, date }) => {
    const seats = seatScoresIn(row, layout, findings);
    return seats ? [{ row, date, rows: [row], seats }] : [];
  });
}
