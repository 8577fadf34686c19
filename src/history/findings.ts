import { seededRandom } from '../cards/random.ts';
import { type DealReview, type Rating, REVIEW_VERSION } from '../coach/types.ts';
import type { DealFindings, KeptMatch, KeptReview } from './kept.ts';

export interface Mistake {
  /** Counted from 0. */
  readonly deal: number;
  readonly rating: Rating;
}

/** Tenths of a point that add up to `result`, so that a reader who checks finds no fault. */
export interface Shares {
  readonly result: number;
  readonly hand: number;
  readonly luck: number;
  readonly play: number;
  readonly standIn: number | null;
}

export type Weightier = 'cards' | 'play' | 'both';

/** One share must be this many times the other to be called the greater. */
const CLEAR_RATIO = 1.5;

function fingerprintOf({ records }: KeptMatch, deal: number): number {
  return seededRandom(JSON.stringify(records[deal] ?? null)).below(2 ** 32);
}

/** What still holds of a kept review. */
export function reviewedDeals(match: KeptMatch, review?: KeptReview): readonly DealFindings[] {
  if (review?.version !== REVIEW_VERSION) return [];
  const isOfMatch = review.deals.every(
    ({ fingerprint }, deal) => fingerprint === fingerprintOf(match, deal),
  );
  return isOfMatch ? review.deals : [];
}

/** Sets apart what a bot decided in the person's seat. */
export function findingsOf(review: DealReview, match: KeptMatch, deal: number): DealFindings {
  const stoodIn = match.stoodIn?.filter((decision) => decision.deal === deal) ?? [];
  const isBots = ({ play }: Rating): boolean => stoodIn.some((decision) => decision.play === play);
  const botsLoss = review.decisions.filter(isBots).reduce((sum, { loss }) => sum + loss, 0);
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
    .sort((a, b) => b.rating.loss - a.rating.loss);
}

function inTenths(points: number): number {
  return Math.round(points * 10) / 10 || 0;
}

export function sharesOf(deals: readonly DealFindings[]): Shares {
  const total = (part: (deal: DealFindings) => number): number =>
    inTenths(deals.reduce((sum, deal) => sum + part(deal), 0));
  const result = total(({ account }) => account.result);
  const hand = total(({ account }) => account.hand);
  const play = total(({ account }) => account.play);
  const standIn = total((deal) => deal.standIn ?? 0);
  return {
    ...{ result, hand, play },
    luck: inTenths(result - hand - play - standIn),
    standIn: deals.some((deal) => deal.standIn !== null) ? standIn : null,
  };
}

export function weightier({ hand, luck, play }: Shares): Weightier {
  const [cards, own] = [Math.abs(hand + luck), Math.abs(play)];
  if (cards > CLEAR_RATIO * own) return 'cards';
  return own > CLEAR_RATIO * cards ? 'play' : 'both';
}
