import { cleanName, compareNames, nameKey } from '../input/names.ts';
import type { Day } from './day.ts';
import { type MatchResult, namesIn, withNames, withoutBots } from './result.ts';

/** An earlier name of a player, remembered so that old files still find them. */
export interface Alias {
  readonly from: string;
  readonly to: string;
  /** The day of the renaming, if it is known. */
  readonly since?: Day;
}

export function playersOf(results: readonly MatchResult[]): string[] {
  const players = new Set<string>();
  for (const result of results) {
    for (const name of namesIn(result)) players.add(name);
  }
  return [...players].sort(compareNames);
}

/** The club's own players, latest to play first. `results` are oldest first. */
export function recentPlayers(results: readonly MatchResult[]): string[] {
  return [...new Set(withoutBots(results).reverse().flatMap(namesIn))];
}

/**
 * Gives former names their players, in results up to and including the day of the renaming. Where
 * a name has been given up several times, the first of its aliases that fits is taken.
 */
export function followAliases(
  results: readonly MatchResult[],
  aliases: readonly Alias[],
): readonly MatchResult[] {
  if (aliases.length === 0) return results;
  const byName = new Map<string, Alias[]>();
  for (const alias of aliases) {
    const key = nameKey(alias.from);
    byName.set(key, [...(byName.get(key) ?? []), alias]);
  }
  const met = new Map<string, Alias[]>();

  function aliasesOf(name: string): Alias[] {
    const own = met.get(name) ?? byName.get(nameKey(name)) ?? [];
    met.set(name, own);
    return own;
  }
  return results.map((result) => {
    const fits = ({ since }: Alias): boolean => since === undefined || result.date <= since;
    return withNames(result, (name) => aliasesOf(name).find(fits)?.to ?? name);
  });
}

/** Gives each player one spelling: the one in `known`, else the first that is met. */
export function unifyNames(
  results: readonly MatchResult[],
  known: readonly string[] = [],
): MatchResult[] {
  const spellings = new Map(known.map((name) => [nameKey(name), name]));
  const met = new Map<string, string>();

  function spell(name: string): string {
    let spelling = met.get(name);
    if (spelling === undefined) {
      spelling = spellings.get(nameKey(name)) ?? cleanName(name);
      spellings.set(nameKey(name), spelling);
      met.set(name, spelling);
    }
    return spelling;
  }
  const isSpelt = (name: string): boolean => spell(name) === name;
  return results.map((result) => {
    const isRight = result.winners.every(isSpelt) && namesIn(result).every(isSpelt);
    return isRight ? result : withNames(result, spell);
  });
}
