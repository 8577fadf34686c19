// One member's figures. A result that names only its winners does not say who else played.

import { at } from '../../cards/at.ts';
import { compareNames } from '../../input/names.ts';
import { type MatchResult, namesIn } from '../result.ts';
import { type PlayerWins, winStats, winsByYear } from './wins.ts';

export interface MemberWins extends PlayerWins {
  /** By wins, from 1. Those with as many share it. */
  readonly place: number;
  readonly isPlaceShared: boolean;
  /** Wins in a row up to the club's latest match. */
  readonly presentStreak: number;
}

/** Null if no result names the member. */
export function memberWins(results: readonly MatchResult[], name: string): MemberWins | null {
  const { players } = winStats(results);
  const own = players.find((player) => player.name === name);
  if (!own) return null;
  const lastMiss = results.findLastIndex(({ winners }) => !winners.includes(name));
  return {
    ...own,
    place: 1 + players.filter(({ wins }) => wins > own.wins).length,
    isPlaceShared: players.some((other) => other !== own && other.wins === own.wins),
    presentStreak: results.length - 1 - lastMiss,
  };
}

export interface Showing {
  readonly result: MatchResult;
  /** `unknown`: others won, and the result does not say who played. */
  readonly outcome: 'won' | 'lost' | 'unknown';
}

/** The latest matches since the member's first, oldest first, but for those known to be sat out. */
export function recentForm(results: readonly MatchResult[], name: string, most: number): Showing[] {
  const debut = results.findIndex((result) => namesIn(result).includes(name));
  if (debut < 0) return [];
  const possible = results.slice(debut).filter(({ players }) => players?.includes(name) ?? true);
  return possible.slice(-most).map((result): Showing => {
    if (result.winners.includes(name)) return { result, outcome: 'won' };
    return { result, outcome: result.players ? 'lost' : 'unknown' };
  });
}

export interface BestYears {
  readonly years: readonly number[];
  readonly wins: number;
}

/** The years with most wins. Null without a win. */
export function bestYears(results: readonly MatchResult[], name: string): BestYears | null {
  const counts = winsByYear(results, [name]).map(({ year, wins }) => ({ year, wins: at(wins, 0) }));
  const most = Math.max(0, ...counts.map(({ wins }) => wins));
  if (most === 0) return null;
  return { years: counts.filter(({ wins }) => wins === most).map(({ year }) => year), wins: most };
}

export interface MatchTotal {
  readonly total: number;
  readonly result: MatchResult;
}

export interface Extremes {
  readonly best: MatchTotal;
  readonly worst: MatchTotal;
}

/** The member's best and worst total, each from the first time. Null if no total is noted. */
export function extremesOf(
  results: readonly MatchResult[],
  name: string,
  lowestWins: boolean,
): Extremes | null {
  let lowest: MatchTotal | null = null;
  let highest: MatchTotal | null = null;
  for (const result of results) {
    const total = result.totals?.[namesIn(result).indexOf(name)];
    if (total === undefined) continue;
    if (!lowest || total < lowest.total) lowest = { total, result };
    if (!highest || total > highest.total) highest = { total, result };
  }
  if (!lowest || !highest) return null;
  return lowestWins ? { best: lowest, worst: highest } : { best: highest, worst: lowest };
}

export interface Rivalry {
  readonly name: string;
  /** Those that both are noted to have played. */
  readonly matches: number;
  /** In those matches: the member's, and then the rival's. */
  readonly wins: readonly [number, number];
  /** How often each finished ahead of the other. Null if none of the matches has totals. */
  readonly ahead: readonly [number, number] | null;
}

function withMeeting(
  rivalry: Rivalry,
  result: MatchResult,
  name: string,
  lowestWins: boolean,
): Rivalry {
  const { winners, totals } = result;
  const met: Rivalry = {
    ...rivalry,
    matches: rivalry.matches + 1,
    wins: [
      rivalry.wins[0] + Number(winners.includes(name)),
      rivalry.wins[1] + Number(winners.includes(rivalry.name)),
    ],
  };
  if (!totals) return met;
  const totalOf = (player: string): number => at(totals, namesIn(result).indexOf(player));
  const margin = (lowestWins ? -1 : 1) * (totalOf(name) - totalOf(rivalry.name));
  const [own, theirs] = rivalry.ahead ?? [0, 0];
  return { ...met, ahead: [own + Number(margin > 0), theirs + Number(margin < 0)] };
}

/** Everyone whom the member is noted to have played against, the most often met first. */
export function rivalriesOf(
  results: readonly MatchResult[],
  name: string,
  lowestWins: boolean,
): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const result of results) {
    if (!result.players?.includes(name)) continue;
    for (const rival of result.players) {
      if (rival === name) continue;
      const before = rivalries.get(rival) ?? { name: rival, matches: 0, wins: [0, 0], ahead: null };
      rivalries.set(rival, withMeeting(before, result, name, lowestWins));
    }
  }
  return [...rivalries.values()].sort(
    (a, b) => b.matches - a.matches || compareNames(a.name, b.name),
  );
}
