import type { MatchResult } from '../result.ts';

export interface Luck {
  readonly name: string;
  /** The matches counted: all with one winner, but those the player is known to have sat out. */
  readonly matches: number;
  readonly wins: number;
  readonly expected: number;
  /** The exact chance of at least so many wins, if each match is anyone's with equal odds. */
  readonly chance: number;
}

/** The binomial tail. Terms are built as logarithms, since the first ones underflow. */
export function chanceOfAtLeast(wins: number, matches: number, odds: number): number {
  if (wins === 0) return 1;
  let logTerm = matches * Math.log1p(-odds);
  let chance = 0;
  for (let count = 1; count <= matches; count++) {
    logTerm += Math.log(((matches - count + 1) * odds) / (count * (1 - odds)));
    if (count >= wins) chance += Math.exp(logTerm);
  }
  return Math.min(1, chance);
}

/** Shared wins and tables of another size have other odds, and are left out. */
export function luckOf(results: readonly MatchResult[], name: string, seats: number): Luck {
  // One who is in none of the winner-only results is taken to belong to other times.
  const isRegular = results.some(({ winners, players }) => !players && winners.includes(name));
  const counted = results.filter(({ winners, players }) => {
    const sat = players ? players.length === seats && players.includes(name) : isRegular;
    return sat && winners.length === 1;
  });
  const matches = counted.length;
  const wins = counted.filter(({ winners }) => winners.includes(name)).length;
  const chance = chanceOfAtLeast(wins, matches, 1 / seats);
  return { name, matches, wins, expected: matches / seats, chance };
}
