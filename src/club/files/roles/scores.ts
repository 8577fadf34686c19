// What the numbers under the players' names tell of themselves.
import { GAMES, type GameId, MOST_SEATS } from '../../../games/list.ts';
import type { Row } from '../common/draft.ts';
import { numberIn, SAMPLE_ROWS } from './numbers.ts';

/** A row of numbers for each row of the table. NaN stands for a cell without one. */
export type ScoreRows = readonly (readonly number[])[];

const ENOUGH_ROWS = 3;
/** The points of a deal in a game with moons. A moon gives as many to each of the others. */
const MOON = 26;
/** A few rows may be mistyped, or scored by a house rule. */
const MOST = 0.75;

export function scoresIn(rows: readonly Row[], places: readonly number[]): ScoreRows {
  return rows.slice(0, SAMPLE_ROWS).map(({ cells }) => places.map((at) => numberIn(cells[at])));
}

function known(numbers: readonly (number | undefined)[]): number[] {
  return numbers.filter((number): number is number => Number.isFinite(number));
}

function sum(numbers: readonly number[]): number {
  return known(numbers).reduce((all, number) => all + number, 0);
}

function meanSize(numbers: readonly number[]): number {
  return sum(numbers.map(Math.abs)) / known(numbers).length;
}

function mostly<Item>(items: readonly Item[], holds: (item: Item, at: number) => boolean): boolean {
  return items.length >= ENOUGH_ROWS && items.filter(holds).length >= items.length * MOST;
}

/** True if each row counts from 1, as places do. Ties are allowed, and 0 for one who was away. */
export function arePlaces(scores: ScoreRows): boolean {
  const rows = scores.map((row) => known(row).filter(Boolean)).filter((row) => row.length > 0);
  const isRanking = (row: readonly number[]): boolean =>
    row.length > 1 && row.includes(1) && row.every((place) => place > 0 && place <= row.length);
  return rows.some((row) => row.includes(2)) && rows.every(isRanking);
}

/** Where a deal always gives the same number of points, its rows are known by their sums. */
export function dealsBySums(scores: ScoreRows, game: GameId): 'points' | 'total' | null {
  if (!GAMES[game].hasMoons) return null;
  const isDeal = (points: number, at: number): boolean =>
    points === MOON || points === MOON * (known(scores[at] ?? []).length - 1);
  const sums = scores.map(sum);
  if (mostly(sums, isDeal) && sums.includes(MOON)) return 'points';
  const steps = sums.map((all, at) => all - (sums[at - 1] ?? 0));
  const follows = (step: number, at: number): boolean =>
    isDeal(step, at) || isDeal(sums[at] ?? 0, at);
  return mostly(steps, follows) && sums.includes(MOON) ? 'total' : null;
}

/** A running total moves little from one deal to the next, beside its own size. */
export function areRunning(pairs: readonly (readonly [before: number, after: number])[]): boolean {
  const steps = pairs.map(([before, after]) => after - before);
  const size = meanSize(pairs.map(([, after]) => after));
  // Where no number is below zero, it must also rise.
  const rises = sum(steps) > known(steps).length || pairs.some(([, after]) => after < 0);
  return rises && meanSize(steps) < 0.75 * size;
}

/** True of a column that is unlike the players' beside it, as a kitty or a count of beers is. */
export function standsOut(scores: ScoreRows, at: number): boolean {
  const own = known(scores.map((row) => row[at])).filter(Boolean);
  const others = known(scores.flatMap((row) => row.toSpliced(at, 1)));
  if (own.length < ENOUGH_ROWS || meanSize(others) <= 10) return false;
  const isRound = (number: number): boolean => number % 5 === 0;
  const isCrowded = mostly(scores, (row) => known(row).length > MOST_SEATS);
  const isLong = own.length > 2 * ENOUGH_ROWS;
  const areRound = own.length > ENOUGH_ROWS && own.every(isRound) && !mostly(others, isRound);
  const ratio = meanSize(own) / meanSize(others);
  // With a full table beside it, a column needs to differ less to be in doubt.
  const isOffScale = ratio < (isCrowded ? 1 / 2 : 1 / 4) || ratio > 3;
  return ((isOffScale || areRound) && (isCrowded || isLong)) || ratio < 1 / 8;
}

/** True if noughts are too many to be totals, and so stand for players who were away. */
export function zeroMeansAbsent(scores: ScoreRows): boolean {
  const played = scores.map(known).filter((row) => row.some(Boolean));
  const withZero = played.filter((row) => row.includes(0));
  // A sheet that leaves the absent blank means its noughts.
  const hasBlanks = scores.some(
    (row) => known(row).some(Boolean) && known(row).length < row.length,
  );
  if (withZero.length < 2 || hasBlanks) return false;
  const others = (row: readonly number[]): number => row.filter(Boolean).length;
  if (played.every((row) => others(row) === MOST_SEATS)) return true;
  const areLarge = meanSize(played.flat().filter(Boolean)) > 30;
  const isCommon = withZero.length >= ENOUGH_ROWS && withZero.length >= played.length / 3;
  const hasSpareColumns = played.every((row) => row.length > MOST_SEATS);
  return areLarge && isCommon && hasSpareColumns && withZero.every((row) => others(row) > 2);
}

/** True if the first row has more points than one deal gives, and so is a whole match. */
export function beginsWithMatch([first = []]: ScoreRows): boolean {
  return known(first).some((points) => Math.abs(points) > 2 * MOON);
}
