import { at } from '../cards/at.ts';
import { standingAfter } from '../coach/decisions.ts';
import type { MatchStanding, Rating } from '../coach/types.ts';
import { dealPath } from '../links/deal.ts';
import { type KeptMatch, outcomesOf } from './kept.ts';

/** Before each deal. */
export function standingsOf(match: KeptMatch): MatchStanding[] {
  const scores = outcomesOf(match).map(({ points }) => points);
  return scores.map((_, deal) => standingAfter(match.terms, scores.slice(0, deal)));
}

interface Spot {
  readonly deal: number;
  readonly standing: MatchStanding;
  /** Without it, the replay opens at the deal's start. */
  readonly rating?: Rating;
}

export function replayPath(match: KeptMatch, { deal, standing, rating }: Spot): string {
  const { players } = match.terms;
  return dealPath(at(match.records, deal), {
    seat: match.seat,
    names: players.map(({ name }) => name),
    play: rating && (rating.play ?? 'swap'),
    level: players.find(({ bot }) => bot !== null)?.bot ?? null,
    standing,
    stoodIn: match.stoodIn?.filter((each) => each.deal === deal).map(({ play }) => play ?? 'swap'),
  });
}
