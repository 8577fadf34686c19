// Gives each column a role, from its heading, its values and the user's answers.
import type { GameId } from '../../../games/list.ts';
import type { Row } from '../common/draft.ts';
import { isBlank, isDitto } from '../common/name-cells.ts';
import { type ColumnRole, isScoreRole, type RoleColumn } from '../common/roles.ts';
import {
  type Column,
  type HeadingKind,
  headingOf,
  namesChampion,
  namesPayment,
  rankOf,
} from '../lists/headings.ts';
import { holdsGames } from '../lists/other-games.ts';
import { isSumRow } from '../lists/prose.ts';
import { wholeYear } from '../lists/years.ts';
import { byPlayerColumns } from './by-columns.ts';
import { byPlayerRows, byUnknownPlayerRows, listsWhoCame } from './by-rows.ts';
import { ColumnEvidence, type RoleGuess } from './evidence.ts';
import { holdsNames, holdsNumbers, holdsYesOrNo } from './numbers.ts';

const TEXT_ROLES = ['players', 'game', 'deals', 'rules'] as const;
const WINNER_QUESTION = { role: 'skip', doubt: 'unclear-winner-column', mustAsk: true } as const;

/** Each list begins where the first of its date and winner columns comes again. */
export function listsOf<Each extends { readonly role: string | null }>(
  columns: readonly Each[],
): Each[][] {
  if (columns.filter(({ role }) => role === 'date').length < 2) return [[...columns]];
  const opener = columns.find(
    ({ role }) => role === 'date' || role === 'winner' || role === 'player',
  );
  const lists: Each[][] = [[]];
  for (const column of columns) {
    const hasDate = lists.at(-1)?.some(({ role }) => role === 'date');
    if (hasDate && column.role === opener?.role) lists.push([]);
    lists.at(-1)?.push(column);
  }
  return lists;
}

/** The rows that look like results, so that sums and footnotes do not count as evidence. */
export function resultRows(rows: readonly Row[], dates: readonly number[]): Row[] {
  if (dates.length === 0) return rows.filter((row) => !isSumRow(row));
  const isDated = ({ cells }: Row): boolean => dates.some((at) => /\d/.test(cells[at] ?? ''));
  const leansOnAbove = (row: Row): boolean =>
    dates.every((at) => isBlank(row.cells[at] ?? '') || isDitto(row.cells[at] ?? '')) &&
    !isSumRow(row);
  // A single undated row is as likely a sum.
  const hasMany = rows.filter((row) => !isDated(row) && leansOnAbove(row)).length > 1;
  return rows.filter((row) => isDated(row) || (hasMany && leansOnAbove(row)));
}

/** What the column's heading would have to be, given its answer and its values. */
function kindOf(column: Column, { columns, cellsOf }: ColumnEvidence): HeadingKind | null {
  const { role, answer, number } = column;
  const has = (kind: HeadingKind): boolean => columns.some((other) => other.role === kind);
  const isAnswered = (wanted: ColumnRole): boolean => columns.some((it) => it.answer === wanted);
  if (answer === 'player') return holdsNames(cellsOf(column)) ? 'player' : null;
  if (answer) return answer === 'skip' ? 'other' : answer;
  if (role === 'date' && isAnswered('date')) return 'other';
  // A player may be called Gæst or Mat.
  if (role === 'aside' && !namesPayment(column.title) && holdsNumbers(cellsOf(column))) return null;
  if (role === null && holdsGames(cellsOf(column))) return 'game';
  const hasPlainWinner = columns.some((it) => it.role === 'winner' && !namesChampion(it.title));
  if (role === 'winner' && hasPlainWinner && namesChampion(column.title)) return 'aside';
  const mayBeWon = role === 'winner' || role === 'total';
  if (mayBeWon && has('player') && holdsYesOrNo(cellsOf(column))) return 'won';
  if (role === 'won' && holdsNames(cellsOf(column))) return 'winner';
  // Numbers under "Player 1" are that player's totals.
  const isName = role === 'player' && number !== null && !has('points') && !has('winner');
  return isName && holdsNumbers(cellsOf(column)) ? null : role;
}

function plainRoles({ withKind, cellsOf }: ColumnEvidence): RoleGuess[] {
  const holdsYears = (column: Column): boolean => cellsOf(column).slice(0, 20).some(wholeYear);
  const first = (role: ColumnRole, columns: readonly Column[]): RoleGuess[] =>
    columns.slice(0, 1).map(({ place }) => ({ place, role }));
  return [
    ...first('date', withKind('date')),
    ...first('year', withKind('year').filter(holdsYears)),
    ...first('note', withKind('note')),
    ...first('bots', withKind('bots')),
    ...withKind('winner').map(({ place }): RoleGuess => ({ place, role: 'winner' })),
    ...TEXT_ROLES.flatMap((role) =>
      first(
        role,
        withKind(role).filter((column) => !holdsNumbers(cellsOf(column))),
      ),
    ),
  ];
}

/** Names under "1st", "2nd" and so on. */
function placedNames({ columns, cellsOf, withKind }: ColumnEvidence): RoleGuess[] {
  const placed = columns.filter(
    (column) =>
      (column.answer ? column.answer === 'place' : rankOf(column.title) !== null) &&
      holdsNames(cellsOf(column)),
  );
  const hasFirst = placed.some(({ title, answer }) => answer || rankOf(title) === 1);
  const isRanking = hasFirst || (withKind('winner').length > 0 && placed.length > 1);
  return isRanking ? placed.map(({ place }) => ({ place, role: 'place' })) : [];
}

/** Nothing says who won, so the likeliest column of names is asked about. */
function askForWinner({ columns, cellsOf }: ColumnEvidence): RoleGuess[] {
  const names = columns.filter((column) => !column.answer && holdsNames(cellsOf(column)));
  const column = names.find(({ role }) => !role) ?? names.find(({ role }) => role === 'aside');
  if (!column) return [];
  // With no heading and no rival, the names can hardly be anything else.
  if (column.title === '' && names.length === 1) return [{ place: column.place, role: 'winner' }];
  return [{ place: column.place, ...WINNER_QUESTION }];
}

function outcomeRoles(evidence: ColumnEvidence): RoleGuess[] {
  const { withKind } = evidence;
  const players = withKind('player');
  if (players.length > 1) {
    const scores = evidence.columns.filter((it) => it.role === 'points' || isScoreRole(it.answer));
    return [
      ...players.map(({ place }): RoleGuess => ({ place, role: 'player' })),
      ...scores.slice(0, players.length).map(({ place }): RoleGuess => ({ place, role: 'total' })),
    ];
  }
  const [player] = players;
  const rowRoles = player ? byPlayerRows(player, evidence) : null;
  if (rowRoles) return rowRoles;
  const unheaded = player ? null : byUnknownPlayerRows(evidence);
  if (unheaded) return unheaded;

  const named = withKind('winner');
  const placed = placedNames(evidence);
  const isWinner = named.length + placed.length === 0 && player?.answer === undefined;
  const implied = isWinner ? players : [];
  const winners = [...named, ...implied, ...placed].map(({ place }) => place);
  const areBirthdays = withKind('date').some(({ title }) => headingOf(title).role === 'aside');
  const isDoubtful = areBirthdays || implied.some((column) => listsWhoCame(column, evidence));
  const guess = isDoubtful ? WINNER_QUESTION : ({ role: 'winner' } as const);
  const roles = [
    ...implied.map(({ place }): RoleGuess => ({ place, ...guess })),
    ...placed,
    ...byPlayerColumns(winners, evidence),
  ];
  return roles.length + named.length > 0 ? roles : askForWinner(evidence);
}

export function rolesOf(
  headed: readonly Column[],
  all: readonly Row[],
  game: GameId,
): RoleColumn[] {
  const datesIn = (columns: readonly Column[]): number[] =>
    columns.filter((it) => (it.answer ?? it.role) === 'date').map(({ place }) => place);
  const answered = datesIn(headed.filter(({ answer }) => answer));
  const rows = resultRows(all, answered.length > 0 ? answered : datesIn(headed));
  const whole = new ColumnEvidence(headed, rows, game);
  const columns = headed.map((column) => ({ ...column, role: kindOf(column, whole) }));
  const guesses = listsOf(columns).flatMap((list) => {
    const evidence = whole.about(list);
    return [...plainRoles(evidence), ...outcomeRoles(evidence)];
  });
  const byPlace = new Map(guesses.map((guess) => [guess.place, guess]));
  return columns.map(({ place, title, answer, role: kind }): RoleColumn => {
    const guess = byPlace.get(place) ?? { place, role: 'skip' };
    if (!answer) return { ...guess, title };
    // A player's name above numbers takes the role of the other players' columns.
    const isAbove = answer === 'player' && kind === null;
    const measure = isScoreRole(guess.role) ? guess.role : 'total';
    return { place, title, role: isAbove ? measure : answer, isAnswered: true };
  });
}
