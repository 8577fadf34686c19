import { at } from '../../cards/at.ts';
import { GAMES } from '../../games/list.ts';
import type { MatchResult } from '../result.ts';

// These need more than the winner. Each takes only the results that say enough.

export interface PlayerFigure {
  readonly name: string;
  readonly value: number;
  /** How many of this player's results it rests on. */
  readonly results: number;
}

export interface PlayerFigures {
  /** How many results it rests on in all. */
  readonly results: number;
  /** Best first. */
  readonly players: readonly PlayerFigure[];
}

function sumByPlayer(
  results: readonly MatchResult[],
  amount: (result: MatchResult, place: number) => number,
): PlayerFigure[] {
  const sums = new Map<string, PlayerFigure>();
  for (const result of results) {
    for (const [place, name] of (result.players ?? []).entries()) {
      const { value = 0, results: count = 0 } = sums.get(name) ?? {};
      sums.set(name, { name, value: value + amount(result, place), results: count + 1 });
    }
  }
  return [...sums.values()];
}

function mean(sum: PlayerFigure): PlayerFigure {
  return { ...sum, value: sum.value / sum.results };
}

export function ranked(
  results: number,
  players: readonly PlayerFigure[],
  lowFirst = false,
): PlayerFigures {
  const sign = lowFirst ? 1 : -1;
  return { results, players: players.toSorted((a, b) => sign * (a.value - b.value)) };
}

export function winRates(results: readonly MatchResult[]): PlayerFigures {
  const usable = results.filter(({ players }) => players);
  const wins = sumByPlayer(usable, ({ players = [], winners }, place) =>
    Number(winners.includes(at(players, place))),
  );
  return ranked(usable.length, wins.map(mean));
}

export function meanPoints(results: readonly MatchResult[], lowestWins: boolean): PlayerFigures {
  const usable = results.filter(({ totals }) => totals);
  const sums = sumByPlayer(usable, ({ totals = [] }, place) => at(totals, place));
  return ranked(usable.length, sums.map(mean), lowestWins);
}

export function moons(results: readonly MatchResult[]): PlayerFigures {
  const usable = results.filter(({ game, deals }) => GAMES[game].hasMoons && deals);
  const shot = sumByPlayer(
    usable,
    ({ deals = [] }, place) => deals.filter(({ moon }) => moon === place).length,
  );
  return ranked(usable.length, shot);
}

interface Duel {
  readonly names: readonly [string, string];
  /** How often each finished ahead of the other. */
  readonly ahead: readonly [number, number];
  readonly results: number;
}

export interface HeadToHead {
  readonly results: number;
  readonly duels: readonly Duel[];
}

/** Every pair of `names` that has met in a result with totals. */
export function headToHead(
  results: readonly MatchResult[],
  names: readonly string[],
  lowestWins: boolean,
): HeadToHead {
  const usable = results.filter(({ totals }) => totals);

  function duel(one: string, other: string): Duel {
    const margins = usable.flatMap(({ players = [], totals = [] }) => {
      const [own, theirs] = [totals[players.indexOf(one)], totals[players.indexOf(other)]];
      if (own === undefined || theirs === undefined) return [];
      return [lowestWins ? theirs - own : own - theirs];
    });
    const count = (sign: number): number => margins.filter((m) => Math.sign(m) === sign).length;
    return { names: [one, other], ahead: [count(1), count(-1)], results: margins.length };
  }

  const duels = names.flatMap((one, place) => names.slice(place + 1).map((two) => duel(one, two)));
  return { results: usable.length, duels: duels.filter((each) => each.results > 0) };
}
