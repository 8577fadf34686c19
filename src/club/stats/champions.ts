import { compareNames } from '../../input/names.ts';
import { yearOf } from '../day.ts';
import type { MatchResult } from '../result.ts';

export interface YearChampions {
  readonly year: number;
  /** Those with most wins. A tie is shared. */
  readonly names: readonly string[];
  readonly wins: number;
  readonly matches: number;
  /** False while the year is not over, and they only lead. */
  readonly isDecided: boolean;
}

interface YearCount {
  matches: number;
  readonly wins: Map<string, number>;
}

function countByYear(results: readonly MatchResult[]): Map<number, YearCount> {
  const years = new Map<number, YearCount>();
  for (const { date, winners } of results) {
    const count = years.get(yearOf(date)) ?? { matches: 0, wins: new Map<string, number>() };
    years.set(yearOf(date), count);
    count.matches++;
    for (const name of winners) count.wins.set(name, (count.wins.get(name) ?? 0) + 1);
  }
  return years;
}

/** One for each year that has a match, latest first. */
export function championsOf(results: readonly MatchResult[], thisYear: number): YearChampions[] {
  const years = [...countByYear(results)].map(([year, { matches, wins }]): YearChampions => {
    const most = [...wins.values()].reduce((a, b) => Math.max(a, b), 0);
    const names = [...wins.keys()].filter((name) => wins.get(name) === most).sort(compareNames);
    return { year, names, wins: most, matches, isDecided: year < thisYear };
  });
  return years.sort((a, b) => b.year - a.year);
}
