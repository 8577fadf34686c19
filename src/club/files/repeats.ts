// A workbook may have a sheet for each year and one more with them all.
import { nameKey } from '../../input/names.ts';
import type { MatchResult } from '../result.ts';
import type { Findings } from './common/findings.ts';

export interface SheetResults {
  readonly name: string;
  readonly results: readonly MatchResult[];
}

/** Fewer results than this may be alike by chance. */
const TOO_MANY_FOR_CHANCE = 3;

function keyOf({ date, game, winners }: MatchResult): string {
  return [date, game, ...winners.map(nameKey).sort()].join('\n');
}

function hasTotals({ results }: SheetResults): number {
  return Number(results.some(({ totals }) => totals));
}

/** Leaves out each sheet that only repeats others, and asks about one that repeats them in part. */
export function withoutRepeats(sheets: readonly SheetResults[], findings: Findings): MatchResult[] {
  const filled = sheets.filter(({ results }) => results.length > 0);
  if (filled.length < 2) return filled.flatMap(({ results }) => results);
  const richestFirst = filled.toSorted(
    (a, b) => hasTotals(b) - hasTotals(a) || b.results.length - a.results.length,
  );
  const kept = new Map<string, MatchResult[]>();
  const repeated = new Set<SheetResults>();
  for (const sheet of richestFirst) {
    const { name, results } = sheet;
    const seen = new Map<string, number>();
    const twins = results.filter((result) => {
      const key = keyOf(result);
      const nth = seen.get(key) ?? 0;
      const twin = kept.get(key)?.[nth];
      seen.set(key, nth + 1);
      const sorted = ({ totals }: MatchResult): string | undefined => totals?.toSorted().join();
      return twin && (!twin.totals || !result.totals || sorted(twin) === sorted(result));
    }).length;
    if (twins === results.length && (twins > 1 || filled.length > 2)) {
      repeated.add(sheet);
      findings.leaveOut('repeats-skipped', name, twins);
      continue;
    }
    if (twins >= TOO_MANY_FOR_CHANCE && twins > results.length / 2) {
      findings.objectToFile('repeated-sheet', name);
    }
    for (const result of results) {
      const alike = kept.get(keyOf(result)) ?? [];
      alike.push(result);
      kept.set(keyOf(result), alike);
    }
  }
  return filled.filter((sheet) => !repeated.has(sheet)).flatMap(({ results }) => results);
}
