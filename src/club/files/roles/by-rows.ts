// The roles in a table that has a row for each player.
import { LIMITS } from '../../result.ts';
import { isDitto } from '../common/name-cells.ts';
import { isScoreRole } from '../common/roles.ts';
import { type Column, countsWins } from '../lists/headings.ts';
import type { ColumnEvidence, RoleGuess } from './evidence.ts';
import {
  countsRows,
  holdsNames,
  holdsNumbers,
  holdsYears,
  holdsYesOrNo,
  numberIn,
} from './numbers.ts';
import { areRunning } from './scores.ts';

/** For each row, what it says in these columns. What is written once holds until it changes. */
function keysOf(columns: readonly Column[], { rows }: ColumnEvidence): string[] {
  const latest = columns.map(() => '');
  return rows.map(({ cells }) => {
    for (const [at, { place }] of columns.entries()) {
      const cell = cells[place]?.trim();
      if (cell && !isDitto(cell)) latest[at] = cell;
    }
    return latest.join('\n');
  });
}

function isRunning(score: Column, player: Column, deal: Column, { rows }: ColumnEvidence): boolean {
  const latest = new Map<string | undefined, number>();
  const pairs: [number, number][] = [];
  for (const { cells } of rows) {
    const before = latest.get(cells[player.place]);
    const after = numberIn(cells[score.place]);
    if (before !== undefined && numberIn(cells[deal.place]) > 1) pairs.push([before, after]);
    latest.set(cells[player.place], after);
  }
  return areRunning(pairs);
}

/** The columns that tell one match, and one deal, from the next. */
function groupingOf(evidence: ColumnEvidence): { matches: Column[]; deal: Column | undefined } {
  const { withKind, cellsOf } = evidence;
  const repeats = (column: Column): boolean =>
    column.answer !== undefined || !countsRows(cellsOf(column));
  const isNumbered = (column: Column): boolean => holdsNumbers(cellsOf(column));
  const counters = withKind('game', 'deals').filter(isNumbered);
  const matches = [...withKind('match'), ...counters].filter(
    (column) => repeats(column) || cellsOf(column).length < evidence.rows.length,
  );
  const [round] = withKind('round').filter(isNumbered);
  const [named] = withKind('deal');
  // Nobody plays so many matches in an evening.
  const isLong = round && cellsOf(round).some((cell) => numberIn(cell) > 6 && numberIn(cell) < 40);
  const restarts = round && cellsOf(round).findLastIndex((cell) => numberIn(cell) === 1) > 12;
  const deal = named ?? (matches.length > 0 || (isLong && restarts) ? round : undefined);
  const rounds = round && round !== deal ? [round] : [];
  return { matches: [...matches, ...rounds, ...withKind('table')], deal };
}

function mayBePlaces(cells: readonly string[], matches: number): boolean {
  const numbers = cells.map(numberIn);
  const firsts = numbers.filter((number) => number === 1).length;
  return firsts >= matches && numbers.every((number) => number >= 1 && number <= LIMITS.players);
}

/** Null if the names may as well be a list of winners. */
export function byPlayerRows(player: Column, evidence: ColumnEvidence): RoleGuess[] | null {
  const { columns, rows, withKind, cellsOf } = evidence;
  if (!holdsNames(cellsOf(player))) return null;
  const { matches, deal } = groupingOf(evidence);
  const keys = keysOf([...withKind('date', 'year'), ...matches], evidence);
  const groups = new Set(keys).size;
  const isScore = (column: Column): boolean => {
    const cells = cellsOf(column);
    if (column.answer) return isScoreRole(column.answer);
    return column.role === 'won' ? holdsYesOrNo(cells) : holdsNumbers(cells);
  };
  const scores = withKind('points', 'total', 'place', 'won').filter(isScore);
  const isTold = scores.some(({ role, answer }) => answer || role === 'won');
  const hasWinner = withKind('winner').length > 0;
  if (groups === rows.length && !isTold && !player.answer) return null;

  const unknown = columns.find((column) => {
    const cells = cellsOf(column);
    if (column.answer || !(column.role === null || countsWins(column.title))) return false;
    if (holdsYears(cells) || (groups > 1 && countsRows(cells))) return false;
    return holdsNumbers(cells) || holdsYesOrNo(cells);
  });
  if (scores.length === 0 && (!unknown || hasWinner) && !player.answer) return null;
  if (rows.length < 2 * groups && !isTold && !player.answer) {
    const question = { doubt: 'unclear-winner-column', mustAsk: true } as const;
    return hasWinner ? null : [{ place: player.place, role: 'winner', ...question }];
  }

  const roles: RoleGuess[] = [
    { place: player.place, role: 'player' },
    ...matches.map(({ place }): RoleGuess => ({ place, role: 'match' })),
  ];
  if (deal) roles.push({ place: deal.place, role: 'deal' });
  for (const score of scores) {
    const { place, role } = score;
    const isPoints = role === 'points' && deal && !isRunning(score, player, deal, evidence);
    const isFinal = role === 'points' && scores.some((other) => other.role === 'total');
    if (role === 'place' || role === 'won') roles.push({ place, role });
    else if (!deal && scores.length === 1 && mayBePlaces(cellsOf(score), groups)) {
      roles.push({ place, role: 'place', doubt: 'places-or-points', mustAsk: true });
    } else roles.push({ place, role: isPoints || isFinal ? 'points' : 'total' });
  }
  if (scores.length === 0 && unknown && !hasWinner) {
    roles.push({ place: unknown.place, role: 'skip', doubt: 'unclear-scores', mustAsk: true });
  }
  return roles;
}

/** Names under an unknown heading are the players, if several to a match have known scores. */
export function byUnknownPlayerRows(evidence: ColumnEvidence): RoleGuess[] | null {
  const { columns, withKind, cellsOf } = evidence;
  if (withKind('winner').length > 0 || withKind('points', 'total', 'won').length === 0) return null;
  const unknown = columns.filter((column) => !column.role && cellsOf(column).length > 0);
  const [names] = unknown;
  const roles = names && unknown.length === 1 ? byPlayerRows(names, evidence) : null;
  return roles?.some(({ role }) => role === 'player') ? roles : null;
}

/** Winners would sometimes win twice in an evening of so many matches. */
export function listsWhoCame(player: Column, evidence: ColumnEvidence): boolean {
  const { rows, withKind } = evidence;
  const days = keysOf(withKind('date', 'year'), evidence);
  const count = new Set(days).size;
  const leastADay = count < 3 ? 4 : 3;
  if (count < 2 || rows.length < leastADay * count) return false;
  const visits = rows.map(({ cells }, at) => `${days[at]}\n${cells[player.place]}`);
  return new Set(visits).size === rows.length;
}
