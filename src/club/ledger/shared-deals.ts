// A full club has millions of deals, but a game has only some thousand ways for one to end. With
// one object for each way, the club takes a fifth of the memory.
import type { MatchResult } from '../result.ts';

const MOST_KEPT = 50_000;

const known = new Map<string, object>();

function shared<Part extends object>(part: Part): Part {
  const text = JSON.stringify(part);
  const same = known.get(text);
  if (same) return same as Part;
  if (known.size >= MOST_KEPT) known.clear();
  known.set(text, part);
  return part;
}

export function withSharedDeals<Result extends Pick<MatchResult, 'deals'>>(result: Result): Result {
  return result.deals ? { ...result, deals: result.deals.map(shared) } : result;
}
