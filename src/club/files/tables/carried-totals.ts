// Totals that are carried on from match to match, through a season or for ever.
import { GAMES, type GameId } from '../../../games/list.ts';
import type { Findings } from '../common/findings.ts';
import { numberIn } from '../roles/numbers.ts';
import type { DatedRow } from './dating.ts';
import type { Layout } from './layout.ts';

const FEWEST_RISES = 2;
/** No match to 100 leaves every player above this. */
const PAST_ANY_MATCH = 150;

/** Gives each row its own match's totals, if nearly every row carries on from the one above. */
export function withOwnTotals(
  dated: DatedRow[],
  { seats, isGathered }: Layout,
  game: GameId,
  findings: Findings,
): DatedRow[] {
  const columns = seats.flatMap(({ name, total }) =>
    typeof name === 'string' ? (total ?? []) : [],
  );
  if (isGathered || columns.length < 3 || !GAMES[game].hasMoons) return dated;
  const totalsAt = (at: number): number[] =>
    columns.map((column) => numberIn(dated[at]?.row.cells[column]));
  const rises = (at: number): boolean => {
    const above = totalsAt(at - 1);
    return totalsAt(at).every((total, seat) => total >= (above[seat] ?? Number.NaN));
  };
  const first = [...dated.slice(0, 50).keys()].slice(1);
  const rising = first.filter(rises);
  const isHigh = rising.some((at) => Math.min(...totalsAt(at)) > PAST_ANY_MATCH);
  if (!isHigh || rising.length < Math.max(FEWEST_RISES, first.length * 0.75)) return dated;

  findings.assume('carried-totals');
  return dated.map((each, at) => {
    if (!rises(at)) return each;
    const [above, own] = [totalsAt(at - 1), totalsAt(at)];
    const cells = each.row.cells.map((cell, column) => {
      const seat = columns.indexOf(column);
      return seat < 0 ? cell : String((own[seat] ?? 0) - (above[seat] ?? 0));
    });
    return { ...each, row: { ...each.row, cells } };
  });
}
