// The ideas behind a card, the most telling first.

import { at } from '../../../cards/at.ts';
import { type Card, suitOf } from '../../../cards/card.ts';
import type { Ending, Pattern } from '../../common/coach.ts';
import { discardsOn, losesThisTrick, MOSTLY_LOSES, shootsMoon } from '../../common/readings.ts';
import { ALL_PENALTIES, penaltyOf, QUEEN_OF_SPADES as QUEEN } from '../rules/scoring.ts';
import type { HeartsIdea, HeartsSaying } from './en.ts';
import { FAIR_MOON, fewerLaterTricks, GAINS } from './readings.ts';
import {
  anotherMayShoot,
  chiefRival,
  type HeartsOutlook,
  isLowSpade,
  isTopSpade,
  mayShoot,
  takersIn,
} from './situation.ts';

type PlayPattern = Pattern<Card, HeartsIdea, HeartsSaying>;

/** A suit of at most so many cards is worth emptying. */
const SHORT = 3;
const LONG_SHOT = 0.03;

function aboutMoon(outlook: HeartsOutlook): PlayPattern[] {
  const isThreat = anotherMayShoot(outlook);
  const hasPoints = outlook.trick.some(({ card }) => penaltyOf(card) > 0);
  const shows = (): boolean => mayShoot(outlook);
  const moon = { idea: 'go-for-moon', serves: 'both', shows, gain: GAINS.moon } as const;
  const stopsLess = (card: Card, other: Card): boolean =>
    outlook.isHigher(other, card) || (suitOf(other) === 'H' && suitOf(card) !== 'H');
  return [
    { ...moon, saying: 'try-moon', promise: [shootsMoon, FAIR_MOON] },
    { ...moon, saying: 'long-shot', promise: [shootsMoon, LONG_SHOT] },
    {
      idea: 'stop-moon',
      saying: 'take-a-point',
      shows: (better, worse) =>
        isThreat && hasPoints && outlook.goesOver(better) && !outlook.goesOver(worse),
      gain: GAINS.noMoon,
    },
    {
      idea: 'keep-stopper',
      saying: 'keep-stopper',
      shows: (better, worse) => isThreat && outlook.isHigh(worse) && stopsLess(better, worse),
      gain: GAINS.noMoon,
    },
    {
      idea: 'stop-moon',
      saying: 'one-has-all',
      shows: () => isThreat && takersIn(outlook).length === 1,
      gain: GAINS.noMoon,
    },
    {
      idea: 'stop-moon',
      saying: 'feed-no-moon',
      shows: (better, worse) =>
        isThreat && !outlook.goesOver(worse) && penaltyOf(worse) > penaltyOf(better),
      gain: GAINS.noMoon,
    },
  ];
}

function aboutQueen(outlook: HeartsOutlook): PlayPattern[] {
  const isOut = outlook.unseen.includes(QUEEN);
  const isInTrick = outlook.trick.some(({ card }) => card === QUEEN);
  const holdsTopSpade = outlook.request.hand.some(isTopSpade);
  const gain = GAINS.noQueen;
  const spendsGuard = (better: Card, worse: Card): boolean =>
    isLowSpade(worse) && suitOf(better) !== 'S';
  const risksTrick = (better: Card, worse: Card): boolean =>
    outlook.goesOver(worse) && outlook.isHigher(worse, better);
  return [
    {
      idea: 'drop-queen',
      saying: 'drop-queen',
      shows: (better) => better === QUEEN && !outlook.goesOver(QUEEN),
      gain,
    },
    {
      idea: 'drop-queen',
      saying: 'let-queen-go',
      shows: (better) => better === QUEEN && !outlook.surelyWins(QUEEN),
      gain,
    },
    {
      idea: 'stay-under',
      saying: 'own-queen',
      shows: (_, worse) => worse === QUEEN && outlook.goesOver(QUEEN),
      gain,
    },
    {
      idea: 'stay-under',
      saying: 'queen-in-trick',
      shows: (better, worse) =>
        isInTrick && outlook.outranks(worse, better) && outlook.goesOver(worse),
      gain,
    },
    {
      idea: 'stay-under',
      saying: 'queen-to-come',
      shows: (better, worse) => isOut && !outlook.playsLast && risksTrick(better, worse),
      gain,
      sign: GAINS.now,
    },
    {
      idea: 'drop-queen',
      saying: 'drop-top-spade',
      shows: (better, worse) => isOut && isTopSpade(better) && !isTopSpade(worse),
      gain,
    },
    {
      idea: 'guard-queen',
      saying: 'guard-queen',
      shows: (better, worse) => outlook.holds(QUEEN) && spendsGuard(better, worse),
      gain,
    },
    {
      idea: 'guard-queen',
      saying: 'guard-top-spade',
      shows: (better, worse) => isOut && holdsTopSpade && spendsGuard(better, worse),
      gain,
    },
    {
      idea: 'flush-queen',
      saying: 'flush-queen',
      shows: (better, worse) =>
        outlook.leads && isOut && isLowSpade(better) && suitOf(worse) !== 'S',
      gain,
    },
  ];
}

function aboutHand(outlook: HeartsOutlook): PlayPattern[] {
  const { leads, cannotFollow } = outlook;
  const isClean = outlook.trick.every(({ card }) => penaltyOf(card) === 0);
  const isShorter = (card: Card, other: Card): boolean =>
    outlook.lengthOf(suitOf(card)) <= Math.min(SHORT, outlook.lengthOf(suitOf(other)) - 1);
  const throwsDanger = (card: Card, other: Card): boolean =>
    cannotFollow && outlook.isHigh(card) && outlook.isHigher(card, other);
  return [
    {
      idea: 'stay-under',
      saying: 'stay-under',
      shows: (better, worse) =>
        !leads && outlook.goesOver(worse) && outlook.outranks(worse, better),
      gain: GAINS.now,
    },
    {
      idea: 'stay-under',
      saying: 'leave-the-lead',
      promise: MOSTLY_LOSES,
      shows: (better, worse) =>
        !leads && outlook.goesOver(worse) && outlook.outranks(worse, better),
      gain: GAINS.whole,
      sign: losesThisTrick,
    },
    {
      idea: 'duck-high',
      saying: 'duck-high',
      shows: (better, worse) =>
        !cannotFollow && !outlook.goesOver(better) && outlook.outranks(better, worse),
      gain: GAINS.later,
    },
    {
      idea: 'free-trick',
      saying: 'free-trick',
      shows: (better, worse) =>
        !leads && !cannotFollow && isClean && outlook.outranks(better, worse),
      gain: GAINS.later,
    },
    {
      idea: 'keep-exit',
      saying: 'take-with-highest',
      shows: (better, worse) => !leads && !cannotFollow && outlook.outranks(better, worse),
      gain: GAINS.later,
    },
    {
      idea: 'make-void',
      saying: 'make-void',
      shows: (better, worse) => isShorter(better, worse) && !throwsDanger(better, worse),
      suitOf,
      gain: GAINS.later,
      sign: discardsOn,
    },
    {
      idea: 'shed-high',
      saying: 'throw-high',
      shows: (better, worse) => cannotFollow && outlook.isHigher(better, worse),
      gain: GAINS.later,
    },
    {
      idea: 'stay-under',
      saying: 'lead-low',
      promise: MOSTLY_LOSES,
      shows: (better, worse) => leads && outlook.isHigher(worse, better),
      gain: GAINS.whole,
      sign: losesThisTrick,
    },
    {
      idea: 'keep-exit',
      saying: 'keep-exit',
      shows: (better, worse) => outlook.isExit(worse) && !outlook.isHigher(worse, better),
      suitOf: (_, worse) => suitOf(worse),
      gain: GAINS.later,
      sign: fewerLaterTricks,
    },
    {
      idea: 'free-trick',
      saying: 'lead-high-early',
      shows: (better, worse) => leads && outlook.isHigher(better, worse),
      gain: GAINS.later,
    },
  ];
}

/** These gain the seat little or nothing in the deal, but much in the match. */
function aboutTotals(outlook: HeartsOutlook): PlayPattern[] {
  const { totals, rules, seat } = outlook.request;
  const rival = chiefRival(outlook);
  if (!totals || rival === null) return [];
  const { winningSeat } = outlook;
  const rivalsPoints = ({ points }: Ending): number => points[rival] as number;
  const isBehind = at(totals, rival) < at(totals, seat);
  const mayEnd = Math.max(...totals) + ALL_PENALTIES >= rules.target;
  const goesOn = ({ points }: Ending): boolean =>
    totals.every((total, each) => total + (points[each] as number) < rules.target);
  const holdsBack = (better: Card, worse: Card): boolean =>
    !outlook.goesOver(worse) && penaltyOf(worse) > penaltyOf(better);
  return [
    {
      idea: 'hit-leader',
      saying: 'hit-leader',
      serves: 'match',
      shows: (better, worse) => winningSeat === rival && holdsBack(worse, better),
      gain: rivalsPoints,
    },
    {
      idea: 'hit-leader',
      saying: 'save-for-leader',
      serves: 'match',
      shows: (better, worse) => winningSeat !== rival && holdsBack(better, worse),
      gain: rivalsPoints,
    },
    {
      idea: 'hit-leader',
      saying: 'keep-match-going',
      serves: 'match',
      shows: () => isBehind && mayEnd,
      gain: (ending) => ALL_PENALTIES * Number(goesOn(ending)),
    },
  ];
}

export function playPatterns(outlook: HeartsOutlook): PlayPattern[] {
  const { rules } = outlook.request;
  const jack: PlayPattern = {
    idea: 'win-jack',
    saying: 'win-jack',
    shows: () => rules.jackOfDiamonds,
    gain: GAINS.jack,
  };
  const inDeal = [...aboutMoon(outlook), jack, ...aboutQueen(outlook), ...aboutHand(outlook)];
  return [...inDeal, ...aboutTotals(outlook)];
}
