// The roles in a table that has a column for each player.
import { GAMES } from '../../../games/list.ts';
import { isScoreRole, type ScoreRole } from '../common/roles.ts';
import type { Column } from '../lists/headings.ts';
import type { ColumnEvidence, RoleGuess } from './evidence.ts';
import { holdsNames, holdsNumbers, numberIn } from './numbers.ts';
import {
  arePlaces,
  areRunning,
  beginsWithMatch,
  dealsBySums,
  type ScoreRows,
  scoresIn,
  standsOut,
} from './scores.ts';
import { seatsNamedAbove } from './seats.ts';

/** An evening has fewer matches than this, and a match more deals. */
const MANY_ROUNDS = 6;

/** The column that numbers the deals. "Round" may as well count an evening's matches. */
function dealColumn(
  evidence: ColumnEvidence,
  scores: ScoreRows,
  areDeals: boolean,
): Column | undefined {
  const { withKind, cellsOf } = evidence;
  const told = withKind('deal').find(({ answer }) => answer);
  if (told) return told;
  const counters = withKind('deal', 'round', 'deals', 'game', 'match');
  const fitting = counters.filter((column) => {
    if (column.answer || !holdsNumbers(cellsOf(column))) return false;
    const numbers = cellsOf(column).map(numberIn);
    const starts = numbers.filter((number) => number === 1).length;
    const steps = numbers.filter((number, at) => number === (numbers[at - 1] ?? 0) + 1).length;
    if (starts === 0 || starts + steps < numbers.length * 0.9 || steps <= starts) return false;
    if (areDeals || column.role === 'deal') return true;
    const [date] = withKind('date');
    const days = date ? new Set(cellsOf(date)).size : starts;
    const mayCountDeals = column.role === 'round' || column.role === 'game';
    if (!mayCountDeals || beginsWithMatch(scores)) return false;
    return numbers.length >= MANY_ROUNDS * Math.max(starts, days);
  });
  return fitting.find(({ role }) => role === 'deal') ?? fitting.at(-1);
}

function measureOfDeals(scores: ScoreRows, deal: Column, { rows }: ColumnEvidence): ScoreRole {
  const pairs = scores.flatMap((row, at) => {
    const before = scores[at - 1];
    if (!before || !(numberIn(rows[at]?.cells[deal.place]) > 1)) return [];
    return row.map((after, seat) => [before[seat] ?? 0, after] as const);
  });
  return areRunning(pairs) ? 'total' : 'points';
}

/** Money has decimals, and points have none. */
function holdsAmounts(cells: readonly string[]): boolean {
  const amounts = cells.slice(0, 100).filter((cell) => /\d[.,](?:\d\d|-)\s*$/.test(cell));
  return amounts.length > 1 && amounts.some((cell) => Number.isNaN(numberIn(cell)));
}

/** `winners` are the places of the columns that name who won. */
export function byPlayerColumns(winners: readonly number[], evidence: ColumnEvidence): RoleGuess[] {
  const { columns, rows, game, withKind, cellsOf } = evidence;
  const date = withKind('date', 'year')[0]?.place ?? 0;
  const isToldPlayer = (column: Column): boolean =>
    (column.answer === 'player' || isScoreRole(column.answer)) && !holdsNames(cellsOf(column));
  const told = columns.filter(isToldPlayer);
  const found = seatsNamedAbove(columns, told, date, winners, rows);
  const { seats, isTally, unclear } = found;
  if (seats.length === 0) return [];

  const places = seats.map(({ place }) => place);
  const scores = scoresIn(rows, places);
  const toldMeasure = told.map(({ answer }) => answer).find(isScoreRole);
  const bySums = isTally ? null : dealsBySums(scores, game);
  const deal = isTally ? undefined : dealColumn(evidence, scores, bySums !== null);
  const isRanked = !deal && winners.length === 0 && arePlaces(scores);
  const ofDeals = bySums ?? (deal && measureOfDeals(scores, deal, evidence));
  const ofMatches = isTally ? 'won' : 'total';
  const role = toldMeasure ?? (isRanked ? 'place' : (ofDeals ?? ofMatches));

  function doubtAbout(column: Column, at: number): Partial<RoleGuess> {
    if (told.includes(column)) return {};
    const isFirstOpen = column === seats.find((seat) => !told.includes(seat)) && !toldMeasure;
    // Where the lowest total wins, places and points name the same winner.
    if (isRanked && isFirstOpen) {
      return { doubt: 'places-or-points', mustAsk: !GAMES[game].lowestWins };
    }
    if (isRanked) return {};
    if (found.isUnclearTally && isFirstOpen) return { doubt: 'unclear-tally', mustAsk: true };
    const isUnlike = holdsAmounts(cellsOf(column)) || (!bySums && standsOut(scores, at));
    const isOdd = winners.length === 0 && !isTally && isUnlike;
    return isOdd || unclear.includes(column) ? { doubt: 'unclear-column', mustAsk: true } : {};
  }

  const roles = seats.map((column, at) => ({
    place: column.place,
    role,
    ...doubtAbout(column, at),
  }));
  if (!deal && !bySums) return roles;
  const matches = withKind('match', 'table', 'round', 'game').filter((column) => {
    const cells = cellsOf(column);
    const isRowNumber = new Set(cells).size === rows.length;
    return column !== deal && !isRowNumber && (column.role !== 'game' || holdsNumbers(cells));
  });
  const grouping = matches.map(({ place }): RoleGuess => ({ place, role: 'match' }));
  return [...roles, ...grouping, ...(deal ? [{ place: deal.place, role: 'deal' } as const] : [])];
}
