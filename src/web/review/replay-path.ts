import { at } from '../../cards/at.ts';
import type { Rating } from '../../coach/types.ts';
import type { KeptMatch } from '../history/kept.ts';
import { dealPath } from '../replay/link.ts';

/** Where a deal is replayed: from its start, or from just before a decision. */
export function replayPath(match: KeptMatch, deal: number, decision?: Rating): string {
  const { players } = match.terms;
  return dealPath(at(match.records, deal), {
    seat: match.seat,
    names: players.map(({ name }) => name),
    play: decision && (decision.play ?? 'swap'),
    level: players.find(({ bot }) => bot !== null)?.bot ?? null,
  });
}
