// Gathers the rows of each match, where there is one for each player or for each deal.
import { MOST_SEATS } from '../../../games/list.ts';
import { nameKey } from '../../../input/names.ts';
import { LIMITS } from '../../result.ts';
import type { Row } from '../common/draft.ts';
import type { Findings } from '../common/findings.ts';
import { hasMarkup, isDitto } from '../common/name-cells.ts';
import { isSumRow } from '../lists/prose.ts';
import { numberIn } from '../roles/numbers.ts';
import type { DatedRow } from './dating.ts';
import { cellAt, type Layout } from './layout.ts';
import { type SeatScore, seatScoresIn } from './seat-scores.ts';

interface Player {
  readonly name: string;
  hasWon: boolean;
  /** By the number of the deal. */
  readonly scores: Map<number, number | null>;
}

interface Gathering extends DatedRow {
  readonly rows: Row[];
  readonly players: Map<string, Player>;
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
  return labels.some((place) => isSumRow({ ...row, cells: [cellAt(row, place)] }));
}

/** A running total that falls back to a single deal's points has begun anew. */
function startsAnew(match: Gathering, seats: readonly SeatScore[], deal: number): boolean {
  const before = seats.map(({ name }) => match.players.get(nameKey(name))?.scores.get(deal - 1));
  const sumOf = (scores: readonly (number | null | undefined)[]): number =>
    scores.reduce<number>((sum, score) => sum + (score ?? 0), 0);
  return sumOf(seats.map(({ score }) => score)) < sumOf(before) / 2;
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
    const earlier = seats.map(({ name }) => match?.players.get(nameKey(name))?.scores);
    const isCounted = layout.deal === undefined && layout.rowsAreDeals;
    let deal = isCounted ? (earlier[0]?.size ?? 0) + 1 : number;
    const hasRestarted = match && isCounted && isUnmarked && isRunning;
    const isOver = earlier.some((scores) => scores?.has(deal));
    if (!match || isOver || (hasRestarted && startsAnew(match, seats, deal))) {
      // Without a number for each match, only a name that comes again shows where one ends.
      if (match && isUnmarked && !isCounted && match.players.size > MOST_SEATS) {
        const isSameTable = nameKey(seats[0]?.name ?? '') === match.players.keys().next().value;
        if (!isSameTable) findings.object('unclear-matches', row);
      }
      match = { row, date, rows: [], players: new Map() };
      if (isCounted) deal = 1;
      open.set(key, match);
      all.push(match);
    }
    match.rows.push(row);
    for (const { name, score, hasWon } of seats) {
      const player = match.players.get(nameKey(name)) ?? { name, hasWon, scores: new Map() };
      if (hasMarkup(name)) findings.object('markup', row);
      player.hasWon = hasWon;
      player.scores.set(deal, score);
      match.players.set(nameKey(name), player);
    }
  }
  return all;
}

function summed(match: Gathering, isRunning: boolean, findings: Findings): MatchRows[] {
  const players = [...match.players.values()];
  if (players.length > LIMITS.players) {
    findings.object('too-many-players', match.row);
    return [];
  }
  const numbers = [...new Set(players.flatMap(({ scores }) => [...scores.keys()]))];
  numbers.sort((a, b) => a - b);
  const lines = numbers.map((deal) => players.map(({ scores }) => scores.get(deal) ?? null));
  const last = lines.at(-1) ?? [];
  if (lines.length > 1) findings.assume(isRunning ? 'running-totals' : 'deals-summed');
  const totals = players.map((_, seat) => {
    if (isRunning || lines.every((line) => line[seat] === null)) return last[seat] ?? null;
    return lines.reduce((sum, line) => sum + (line[seat] ?? 0), 0);
  });
  const seats = players.map(({ name, hasWon }, at) => ({
    name,
    hasWon,
    score: totals[at] ?? null,
  }));
  const isWhole = isRunning ? !lines.flat().includes(null) : !totals.includes(null);
  if (!isWhole || lines.length < 2 || lines.length > LIMITS.deals) return [{ ...match, seats }];
  const deals = lines.map((line, deal) =>
    line.map((score, seat) => (score ?? 0) - (isRunning ? (lines[deal - 1]?.[seat] ?? 0) : 0)),
  );
  return [{ ...match, seats, deals }];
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
