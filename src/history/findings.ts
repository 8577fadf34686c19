import { seededRandom } from '../cards/random.ts';
import { sumOf } from '../cards/sum.ts';
import { type DealReview, isReadableVersion, type Rating, weightOf } from '../coach/types.ts';
import { type DealFindings, isDated, type KeptMatch, type KeptReview } from './kept.ts';

export interface Mistake {
  /** Counted from 0. */
  readonly deal: number;
  readonly rating: Rating;
}

function fingerprintOf({ records }: KeptMatch, deal: number): number {
  return seededRandom(JSON.stringify(records[deal] ?? null)).below(2 ** 32);
}

/** What still holds of a kept review. */
export function reviewedDeals(match: KeptMatch, review?: KeptReview): readonly DealFindings[] {
  if (!review || !isReadableVersion(review.version)) return [];
  const isOfMatch = review.deals.every(
    ({ fingerprint }, deal) => fingerprint === fingerprintOf(match, deal),
  );
  return isOfMatch ? review.deals : [];
}

/** Of two reviews of one match, the longer stands, and else the one by the later coach. */
export function isFullerThan(
  one: readonly DealFindings[],
  other: readonly DealFindings[],
): boolean {
  if (one.length !== other.length) return one.length > other.length;
  return one.filter(isDated).length < other.filter(isDated).length;
}

/** Sets apart what a bot decided in the person's seat. */
export function findingsOf(review: DealReview, match: KeptMatch, deal: number): DealFindings {
  const stoodIn = match.stoodIn?.filter((decision) => decision.deal === deal) ?? [];
  const isBots = ({ play }: Rating): boolean => stoodIn.some((decision) => decision.play === play);
  const botsLoss = sumOf(review.decisions.filter(isBots), ({ loss }) => loss);
  return {
    fingerprint: fingerprintOf(match, deal),
    mistakes: review.decisions.filter((rating) => rating.mistake !== null && !isBots(rating)),
    account: { ...review.account, play: Math.min(0, review.account.play + botsLoss) },
    standIn: stoodIn.length > 0 ? -botsLoss : null,
  };
}

export function costliestFirst(deals: readonly DealFindings[]): Mistake[] {
  return deals
    .flatMap(({ mistakes }, deal) => mistakes.map((rating) => ({ deal, rating })))
    .sort((a, b) => weightOf(b.rating) - weightOf(a.rating));
}
