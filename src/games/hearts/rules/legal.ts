import { type Card, suitOf } from '../../../cards/card.ts';
import { FOLLOW_SUIT, failsToFollow, type Play, suitLed } from '../../../engine/trick.ts';
import { type HeartsBreach, type HeartsView, SEATS } from './deal.ts';
import type { HeartsRules } from './options.ts';
import { penaltyOf, QUEEN_OF_SPADES } from './scoring.ts';

export const OPENING_LEAD: Card = '2C';

export const REASONS: Record<HeartsBreach, string> = {
  ...FOLLOW_SUIT,
  'must-lead-two-of-clubs': 'the first trick must be led with 2C',
  'no-points-on-first-trick': 'no heart or QS may fall in the first trick',
  'hearts-not-broken': 'hearts are not yet open',
};

function isHeart(card: Card): boolean {
  return suitOf(card) === 'H';
}

export function heartsAreOpen(rules: HeartsRules, plays: readonly Play[]): boolean {
  return plays.some(
    ({ card }) => isHeart(card) || (rules.queenBreaksHearts && card === QUEEN_OF_SPADES),
  );
}

export function ruleAgainst(
  { rules, hand, plays }: Pick<HeartsView, 'rules' | 'hand' | 'plays'>,
  card: Card,
): HeartsBreach | null {
  if (plays.length === 0) return card === OPENING_LEAD ? null : 'must-lead-two-of-clubs';

  const led = suitLed(plays, SEATS);
  if (failsToFollow(card, hand, led)) return 'must-follow-suit';

  const pointsBarred = plays.length < SEATS && !rules.pointsOnFirstTrick;
  if (pointsBarred && penaltyOf(card) > 0 && hand.some((held) => penaltyOf(held) === 0)) {
    return 'no-points-on-first-trick';
  }

  const leadsHeart = led === null && isHeart(card);
  if (leadsHeart && !heartsAreOpen(rules, plays) && !hand.every(isHeart)) {
    return 'hearts-not-broken';
  }
  return null;
}
