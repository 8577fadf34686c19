// The ideas behind a pass, the most telling first.

import {
  type Card,
  heightOf,
  ofSuit,
  SUITS,
  type Suit,
  suitOf,
  without,
} from '../../../cards/card.ts';
import { sumOf } from '../../../cards/sum.ts';
import type { Pattern } from '../../common/coach.ts';
import { discardsOn, shootsMoon } from '../../common/readings.ts';
import { QUEEN_OF_SPADES as QUEEN } from '../rules/scoring.ts';
import type { HeartsIdea, HeartsSaying } from './en.ts';
import { FAIR_MOON, GAINS } from './readings.ts';
import { type HeartsOutlook, isLowSpade, isTopSpade } from './situation.ts';

type Pass = readonly Card[];

/** Whether the first pass has such a card that the second lacks. */
function alsoHas(pass: Pass, other: Pass, fits: (card: Card) => boolean): boolean {
  return without(pass, other).some(fits);
}

function heightsIn(pass: Pass): number {
  return sumOf(pass, heightOf);
}

export function passPatterns(outlook: HeartsOutlook): Pattern<Pass, HeartsIdea, HeartsSaying>[] {
  const leftAfter = (pass: Pass, suit: Suit): number =>
    outlook.lengthOf(suit) - ofSuit(pass, suit).length;
  const shortened = (better: Pass, worse: Pass): Suit | undefined =>
    SUITS.find((suit) => leftAfter(better, suit) < Math.min(2, leftAfter(worse, suit)));
  const isHighHeart = (card: Card): boolean => suitOf(card) === 'H' && outlook.isHigh(card);
  const moon = {
    idea: 'go-for-moon',
    serves: 'both',
    shows: () => true,
    gain: GAINS.moon,
  } as const;
  return [
    { ...moon, saying: 'pass-for-moon', promise: [shootsMoon, FAIR_MOON] },
    { ...moon, saying: 'long-shot', promise: [shootsMoon, FAIR_MOON / 2] },
    {
      idea: 'keep-stopper',
      saying: 'keep-high-heart',
      shows: (better, worse) => alsoHas(worse, better, isHighHeart),
      gain: GAINS.noMoon,
    },
    {
      idea: 'win-jack',
      saying: 'win-jack',
      shows: () => outlook.request.rules.jackOfDiamonds,
      gain: GAINS.jack,
    },
    {
      idea: 'drop-queen',
      saying: 'pass-queen',
      shows: (better, worse) => alsoHas(better, worse, (card) => card === QUEEN),
      gain: GAINS.noQueen,
    },
    {
      idea: 'drop-queen',
      saying: 'pass-top-spades',
      shows: (better, worse) => alsoHas(better, worse, isTopSpade),
      gain: GAINS.noQueen,
    },
    {
      idea: 'guard-queen',
      saying: 'keep-low-spades',
      shows: (better, worse) => alsoHas(worse, better, isLowSpade),
      gain: GAINS.noQueen,
    },
    {
      idea: 'guard-queen',
      saying: 'keep-queen',
      shows: (better, worse) =>
        alsoHas(worse, better, (card) => card === QUEEN) && leftAfter(better, 'S') > 3,
      gain: GAINS.later,
    },
    {
      idea: 'make-void',
      saying: 'pass-for-void',
      shows: (better, worse) => shortened(better, worse) !== undefined,
      suitOf: shortened,
      gain: GAINS.later,
      sign: discardsOn,
    },
    {
      idea: 'shed-high',
      saying: 'pass-high',
      shows: (better, worse) => heightsIn(better) > heightsIn(worse),
      gain: GAINS.later,
    },
  ];
}
