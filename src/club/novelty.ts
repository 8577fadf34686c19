import { type Alias, playersOf, unifyNames } from './names.ts';
import type { MatchResult } from './result.ts';

function identityOf({ date, game, winners }: MatchResult): string {
  return JSON.stringify([date, game, [...new Set(winners)].sort()]);
}

/**
 * What an import adds, in the club's own spellings: for each date, game and winners, only the
 * count beyond what is stored. So a file imported twice adds nothing the second time.
 */
export function newResults(
  incoming: readonly MatchResult[],
  stored: readonly MatchResult[],
  aliases: readonly Alias[],
): MatchResult[] {
  const unmatched = new Map<string, number>();
  for (const identity of stored.map(identityOf)) {
    unmatched.set(identity, (unmatched.get(identity) ?? 0) + 1);
  }
  return unifyNames(incoming, playersOf(stored), aliases).filter((result) => {
    const identity = identityOf(result);
    const left = unmatched.get(identity) ?? 0;
    if (left > 0) unmatched.set(identity, left - 1);
    return left === 0;
  });
}
