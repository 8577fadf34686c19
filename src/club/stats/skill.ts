import { rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { at } from '../../cards/at.ts';
import type { MatchResult } from '../result.ts';
import { type PlayerFigure, type PlayerFigures, ranked } from './form.ts';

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

type Skill = ReturnType<typeof rating>;

/** Puts a newcomer at 1000, a scale that people know from chess. */
const SCALE = 40;

/** 0 for the winners. The rest follow by their totals, or tie where there are none. */
function placings({ players = [], winners, totals }: MatchResult, lowestWins: boolean): number[] {
  return players.map((name, place) => {
    if (winners.includes(name)) return 0;
    if (!totals) return 1;
    const own = at(totals, place);
    return 1 + totals.filter((other) => (lowestWins ? other < own : other > own)).length;
  });
}

/** OpenSkill's estimate of each player's skill, from the results that say who played. */
export function ratings(results: readonly MatchResult[], lowestWins: boolean): PlayerFigures {
  const usable = results.filter(({ players }) => players);
  const known = new Map<string, { skill: Skill; results: number }>();
  for (const result of usable) {
    const { players = [] } = result;
    const teams = players.map((name) => [known.get(name)?.skill ?? rating()]);
    // The default model rewards a shared win no more than third place.
    const rated = rate(teams, { rank: placings(result, lowestWins), model: bradleyTerryFull });
    for (const [place, name] of players.entries()) {
      const played = (known.get(name)?.results ?? 0) + 1;
      known.set(name, { skill: at(at(rated, place), 0), results: played });
    }
  }
  const players = [...known].map(
    ([name, player]): PlayerFigure => ({
      name,
      value: player.skill.mu * SCALE,
      results: player.results,
    }),
  );
  return ranked(usable.length, players);
}
