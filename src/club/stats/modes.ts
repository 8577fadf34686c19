import { at } from '../../cards/at.ts';
import { compareNames } from '../../input/names.ts';
import type { MatchResult } from '../result.ts';

interface ModeFigure {
  readonly name: string;
  /** Points per deal. */
  readonly mean: number;
  readonly deals: number;
}

export interface ModeStanding {
  readonly mode: string;
  /** Best first. */
  readonly players: readonly ModeFigure[];
  /** A tie is shared. */
  readonly best: readonly string[];
}

export interface ModeStats {
  /** How many results have a deal in one of the modes. */
  readonly results: number;
  /** Only those that have been played, in the order asked for. */
  readonly modes: readonly ModeStanding[];
}

type Sums = Map<string, { points: number; deals: number }>;

function standingIn(mode: string, sums: Sums, lowestWins: boolean): ModeStanding {
  const sign = lowestWins ? 1 : -1;
  const players = [...sums]
    .map(([name, { points, deals }]) => ({ name, mean: points / deals, deals }))
    .sort((a, b) => sign * (a.mean - b.mean) || compareNames(a.name, b.name));
  const best = players.filter(({ mean }) => mean === players[0]?.mean);
  return { mode, players, best: best.map(({ name }) => name) };
}

/** Who scores best in each of a game's modes. */
export function modeStats(
  results: readonly MatchResult[],
  modes: readonly string[],
  lowestWins: boolean,
): ModeStats {
  const byMode = new Map(modes.map((mode): [string, Sums] => [mode, new Map()]));
  const usable = results.filter(({ deals }) => deals?.some(({ mode = '' }) => byMode.has(mode)));
  for (const { players = [], deals = [] } of usable) {
    for (const { mode = '', points, out } of deals) {
      const sums = byMode.get(mode);
      if (!sums) continue;
      for (const [seat, name] of players.entries()) {
        if (seat === out) continue;
        const sum = sums.get(name) ?? { points: 0, deals: 0 };
        sum.points += at(points, seat);
        sum.deals++;
        sums.set(name, sum);
      }
    }
  }
  const standings = [...byMode].map(([mode, sums]) => standingIn(mode, sums, lowestWins));
  return { results: usable.length, modes: standings.filter(({ players }) => players.length > 0) };
}
