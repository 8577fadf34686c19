// What to keep in the exchange, the most telling first.
import { type Card, type Suit, suitOf, without } from '../../../cards/card.ts';
import type { Pattern } from '../../common/coach.ts';
import type { SeatOutlook } from '../../common/outlook.ts';
import type { SproyteTypes } from '../rules/deal.ts';
import { modeOf } from '../rules/mode.ts';
import type { SproyteIdea, SproyteSaying } from './en.ts';
import { tricksAvoided, tricksIn, tricksTaken } from './readings.ts';

type Thrown = readonly Card[];
type ExchangePattern = Pattern<Thrown, SproyteIdea, SproyteSaying>;
type Test = (card: Card) => boolean;

const idea = 'what-to-keep';

/** For such a card that the better choice keeps, and the worse one throws. */
function keeping(fits: Test): Pick<ExchangePattern, 'shows' | 'suitOf'> {
  function suitKept(better: Thrown, worse: Thrown): Suit | undefined {
    const kept = without(worse, better).find(fits);
    return kept && suitOf(kept);
  }
  return { shows: (better, worse) => suitKept(better, worse) !== undefined, suitOf: suitKept };
}

function inNullo(outlook: SeatOutlook<SproyteTypes>): ExchangePattern[] {
  const lowUnder = (card: Card): number =>
    outlook.request.hand.filter((own) => outlook.outranks(card, own) && !outlook.isHigh(own))
      .length;
  const isExposed: Test = (card) => 2 * lowUnder(card) < outlook.unseenBelow(card);
  const isShielded: Test = (card) => lowUnder(card) >= 2 || !isExposed(card);
  return [
    {
      idea,
      saying: 'throw-exposed',
      shows: (better, worse) => without(better, worse).some(isExposed),
      gain: tricksAvoided,
    },
    { idea, saying: 'keep-shielded', ...keeping(isShielded), gain: tricksAvoided },
  ];
}

function forTricks(outlook: SeatOutlook<SproyteTypes>): ExchangePattern[] {
  const gain = tricksTaken;
  const isTrump: Test = (card) => outlook.isTrump(card);
  const isNearTop: Test = (card) => outlook.unseenAbove(card) <= 1;
  const isInLongSuit: Test = (card) => outlook.lengthOf(suitOf(card)) >= 3;
  const drawsMore = (better: Thrown, worse: Thrown): boolean =>
    better.length > worse.length && !better.some(isTrump);
  return [
    { idea, saying: 'keep-trumps', ...keeping(isTrump), gain },
    {
      idea,
      saying: outlook.ranking.trump ? 'draw-for-trumps' : 'draw-for-winners',
      shows: drawsMore,
      gain,
    },
    { idea, saying: 'keep-high', ...keeping(isNearTop), gain },
    { idea, saying: 'keep-length', ...keeping(isInLongSuit), gain, sign: tricksIn },
  ];
}

export function exchangePatterns(outlook: SeatOutlook<SproyteTypes>): ExchangePattern[] {
  return modeOf(outlook.request.cut) === 'nullo' ? inNullo(outlook) : forTricks(outlook);
}
