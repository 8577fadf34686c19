import type { Day } from './day.ts';
import { type MatchResult, namesIn, withNames } from './result.ts';

/** An earlier name of a player, remembered so that old files still find them. */
export interface Alias {
  readonly from: string;
  readonly to: string;
  /** The day of the renaming, if it is known. */
  readonly since?: Day;
}

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const SPACES = /[\s\p{Cc}]+/gu;
const NORDIC_ORDER = new Intl.Collator('nb');

export function cleanName(name: string): string {
  return name.replace(INVISIBLE, '').replace(SPACES, ' ').trim().normalize('NFC');
}

/** Equal for names that differ only in case, padding or Unicode form. */
export function nameKey(name: string): string {
  return cleanName(name.normalize('NFKC')).toLowerCase();
}

/** Æ, Ø and Å come last. */
export function compareNames(a: string, b: string): number {
  return NORDIC_ORDER.compare(a, b);
}

export function playersOf(results: readonly MatchResult[]): string[] {
  return [...new Set(results.flatMap(namesIn))].sort(compareNames);
}

/**
 * Gives each player one spelling: the one in `known`, else that of the player an alias leads to,
 * else the first that is met.
 */
export function unifyNames(
  results: readonly MatchResult[],
  known: readonly string[] = [],
  aliases: readonly Alias[] = [],
): MatchResult[] {
  const spellings = new Map([
    ...aliases.map(({ from, to }) => [nameKey(from), to] as const),
    ...known.map((name) => [nameKey(name), name] as const),
  ]);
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
  return results.map((result) => withNames(result, spell));
}
