import type { MatchResult } from '../result.ts';
import type { Findings } from './findings.ts';

export interface Listed {
  readonly result: MatchResult;
  /** Which of the lists that stand side by side it belongs to. */
  readonly list: number;
}

function stepsIn(listed: readonly Listed[]): { forward: number; back: number } {
  const steps = { forward: 0, back: 0 };
  for (const [place, { result }] of listed.entries()) {
    const previous = listed[place - 1]?.result.date ?? result.date;
    if (previous < result.date) steps.forward++;
    if (previous > result.date) steps.back++;
  }
  return steps;
}

function disorderOf(listed: readonly Listed[]): number {
  const { forward, back } = stepsIn(listed);
  return Math.min(forward, back);
}

/** A sheet's results in the order they were played, as far as its own order tells. */
export function inPlayingOrder(across: readonly Listed[], findings: Findings): MatchResult[] {
  const down = across.toSorted((a, b) => a.list - b.list);
  const runsDown = disorderOf(down) < disorderOf(across);
  const listed = runsDown ? down : across;
  const results = listed.map(({ result }) => result);
  const { forward, back } = stepsIn(listed);
  if (runsDown) findings.assume('down-the-columns');
  if (back <= forward) return results;
  findings.assume('reversed');
  return results.reverse();
}
