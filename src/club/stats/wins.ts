import { compareNames } from '../../input/names.ts';
import { type Day, yearOf } from '../day.ts';
import { type MatchResult, namesIn } from '../result.ts';

// Every function here takes results oldest first, with one spelling for each player.

export interface PlayerWins {
  readonly name: string;
  /** A shared win is a win for each. */
  readonly wins: number;
  /** Of all matches. Each is rounded by itself, so they need not sum to 100. */
  readonly percent: number;
  /** Streaks and droughts count the club's matches in a row, whoever played them. */
  readonly longestStreak: number;
  /** From the player's first appearance on, the present drought included. */
  readonly longestDrought: number;
  readonly sinceLastWin: number | null;
  readonly lastWin: Day | null;
}

export interface WinStats {
  readonly matches: number;
  readonly first: Day | null;
  readonly last: Day | null;
  /** Most wins first. */
  readonly players: readonly PlayerWins[];
}

interface Career {
  /** Places in the list of results. */
  readonly debut: number;
  readonly wins: number[];
}

function careersOf(results: readonly MatchResult[]): Map<string, Career> {
  const careers = new Map<string, Career>();
  for (const [place, result] of results.entries()) {
    for (const name of namesIn(result)) {
      if (!careers.has(name)) careers.set(name, { debut: place, wins: [] });
    }
    for (const name of result.winners) careers.get(name)?.wins.push(place);
  }
  return careers;
}

function summarise(name: string, career: Career, results: readonly MatchResult[]): PlayerWins {
  let previous = career.debut - 1;
  let streak = 0;
  let longestStreak = 0;
  let longestDrought = 0;
  for (const place of career.wins) {
    streak = place === previous + 1 ? streak + 1 : 1;
    longestStreak = Math.max(longestStreak, streak);
    longestDrought = Math.max(longestDrought, place - previous - 1);
    previous = place;
  }
  const presentDrought = results.length - previous - 1;
  const hasWon = career.wins.length > 0;
  return {
    name,
    wins: career.wins.length,
    percent: Math.round((100 * career.wins.length) / results.length),
    longestStreak,
    longestDrought: Math.max(longestDrought, presentDrought),
    sinceLastWin: hasWon ? presentDrought : null,
    lastWin: hasWon ? (results[previous]?.date ?? null) : null,
  };
}

export function winStats(results: readonly MatchResult[]): WinStats {
  const players = [...careersOf(results)].map(([name, career]) => summarise(name, career, results));
  return {
    matches: results.length,
    first: results[0]?.date ?? null,
    last: results.at(-1)?.date ?? null,
    players: players.sort((a, b) => b.wins - a.wins || compareNames(a.name, b.name)),
  };
}

export interface YearWins {
  readonly year: number;
  /** One for each of the names asked for. */
  readonly wins: readonly number[];
}

/** Every year from the first result to the last, those without a match too. */
export function winsByYear(results: readonly MatchResult[], names: readonly string[]): YearWins[] {
  const [first, last] = [results[0], results.at(-1)];
  if (!first || !last) return [];
  const start = yearOf(first.date);
  const years = Array.from({ length: yearOf(last.date) - start + 1 }, (_, step) => ({
    year: start + step,
    wins: names.map(() => 0),
  }));
  for (const { date, winners } of results) {
    const wins = years[yearOf(date) - start]?.wins ?? [];
    for (const [place, name] of names.entries()) {
      if (winners.includes(name)) wins[place] = (wins[place] ?? 0) + 1;
    }
  }
  return years;
}

export interface RacePoint {
  readonly date: Day;
  readonly wins: number;
}

/** A player's running count of wins: at the first match, on each day of a win, and at the last. */
export function raceOf(results: readonly MatchResult[], name: string): RacePoint[] {
  const counts = new Map<Day, number>();
  let wins = 0;
  for (const [place, { date, winners }] of results.entries()) {
    const won = winners.includes(name);
    if (won) wins++;
    if (won || place === 0 || place === results.length - 1) counts.set(date, wins);
  }
  return [...counts].map(([date, count]) => ({ date, wins: count }));
}
