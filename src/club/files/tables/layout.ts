// Works out from the roles alone where each part of a result stands.
import { cleanName } from '../../../input/names.ts';
import type { Row } from '../common/draft.ts';
import { isBlank } from '../common/name-cells.ts';
import { type ColumnRole, isScoreRole, type RoleColumn, type ScoreRole } from '../common/roles.ts';
import { headingOf, namesOneMatchsWinner, rankOf } from '../lists/headings.ts';
import { listsOf, resultRows } from '../roles/guess.ts';
import { filledCells, holdsNames, SAMPLE_ROWS } from '../roles/numbers.ts';
import { dealsBySums, scoresIn, zeroMeansAbsent } from '../roles/scores.ts';
import type { RoleTable } from '../roles/tables.ts';

/** A player's name stands either above the column of scores, or in a column of its own. */
export interface SeatColumns extends Partial<Record<ScoreRole, number>> {
  readonly name: string | number;
  readonly zeroIsAbsent?: boolean;
}

/** The places of one list's columns. A table may hold several lists side by side. */
export interface Layout {
  readonly date?: number;
  readonly year?: number;
  readonly winners: readonly number[];
  /** A later match of the evening, which was not played where its winner is blank. */
  readonly isExtra?: boolean;
  /** Columns of names, from the winner's down. Empty unless they seem to list all who played. */
  readonly ranking: readonly number[];
  readonly seats: readonly SeatColumns[];
  /** Those that hold a winner, a player or a score. */
  readonly outcome: readonly number[];
  /** Several rows make one match. */
  readonly isGathered: boolean;
  readonly matches: readonly number[];
  readonly deal?: number;
  /** With no column of deals, a player's next row is the next deal and not the next match. */
  readonly rowsAreDeals: boolean;
  readonly players?: number;
  readonly game?: number;
  readonly note?: number;
  readonly deals?: number;
  readonly rules?: number;
  readonly bots?: number;
}

const FEWEST_PLAYERS = 3;

export function cellAt({ cells }: Row, place: number | undefined): string {
  const cell = place === undefined ? '' : (cells[place] ?? '');
  return cell === '' || isBlank(cell) ? '' : cell;
}

export function scorePlaces({ points, total, place, won }: SeatColumns): number[] {
  return [points, total, place, won].filter((at) => at !== undefined);
}

function seatsOf(
  names: readonly RoleColumn[],
  scores: readonly RoleColumn[],
  rows: readonly Row[],
): SeatColumns[] {
  if (names.length > 0) {
    return names.map(({ place }, seat) => {
      const nthOf = (role: ScoreRole): number | undefined =>
        scores.filter((score) => score.role === role)[seat]?.place;
      const [points, total] = [nthOf('points'), nthOf('total')];
      return { name: place, points, total, place: nthOf('place'), won: nthOf('won') };
    });
  }
  const totals = scores.filter(({ role }) => role === 'total').map(({ place }) => place);
  const zeroIsAbsent = zeroMeansAbsent(scoresIn(rows, totals));
  return scores.map(({ title, place, role, isAnswered }) => ({
    name: cleanName(title),
    [role]: place,
    zeroIsAbsent: role === 'total' && zeroIsAbsent && !isAnswered,
  }));
}

function layoutOf(columns: readonly RoleColumn[], table: RoleTable): Layout {
  const withRole = (wanted: ColumnRole): RoleColumn[] =>
    columns.filter(({ role }) => role === wanted);
  const placesOf = (some: readonly RoleColumn[]): number[] => some.map(({ place }) => place);
  const first = (role: ColumnRole): number | undefined => withRole(role)[0]?.place;
  const rows = resultRows(table.cells.slice(0, SAMPLE_ROWS), placesOf(withRole('date')));

  const placed = withRole('place')
    .filter(({ place }) => holdsNames(filledCells(rows, place)))
    .sort((a, b) => (rankOf(a.title) ?? 0) - (rankOf(b.title) ?? 0));
  const named = placesOf(withRole('winner'));
  const winners = named.length > 0 ? named : placesOf(placed.slice(0, 1));
  const ranking = [...new Set([...winners, ...placesOf(placed)])];
  const names = withRole('player');
  const scores = columns.filter((column) => isScoreRole(column.role) && !placed.includes(column));
  const seats = seatsOf(names, scores, rows);
  const hasDealSums =
    names.length === 0 && dealsBySums(scoresIn(rows, placesOf(scores)), table.game) !== null;
  const isNumbered = withRole('match').some(({ title }) => headingOf(title).role !== 'table');
  const isByDeal = seats.length > 0 && (hasDealSums || isNumbered || first('deal') !== undefined);
  return {
    date: first('date'),
    year: first('year'),
    winners,
    ranking: placed.length > 0 && ranking.length >= FEWEST_PLAYERS ? ranking : [],
    seats,
    outcome: [...winners, ...placesOf(scores), ...(names.length === 1 ? placesOf(names) : [])],
    isGathered: names.length === 1 || isByDeal,
    matches: placesOf(withRole('match')),
    deal: first('deal'),
    rowsAreDeals: hasDealSums || isNumbered,
    players: first('players'),
    game: first('game'),
    note: first('note'),
    deals: first('deals'),
    rules: first('rules'),
    bots: first('bots'),
  };
}

/** Several columns of winners share one win, unless each is headed as a match of its own. */
function byMatch(layout: Layout, { columns }: RoleTable): Layout[] {
  const { winners, seats } = layout;
  const areMatches = winners.every((at) => namesOneMatchsWinner(columns[at]?.title ?? ''));
  if (winners.length < 2 || seats.length > 0 || !areMatches) return [layout];
  return winners.map((at, match) => ({
    ...layout,
    winners: [at],
    outcome: [at],
    isExtra: match > 0,
  }));
}

/** Those of the table's lists that say who won. */
export function layoutsOf(table: RoleTable): Layout[] {
  const saysWhoWon = ({ winners, seats }: Layout): boolean =>
    winners.length > 0 || seats.some((seat) => scorePlaces(seat).length > 0);
  return listsOf(table.columns)
    .flatMap((list) => byMatch(layoutOf(list, table), table))
    .filter(saysWhoWon);
}
