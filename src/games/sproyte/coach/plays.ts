// The ideas behind a card, the most telling first.

import { type Card, ofSuit, type Suit, suitOf } from '../../../cards/card.ts';
import { finishedTricks } from '../../../engine/trick.ts';
import type { Pattern } from '../../common/coach.ts';
import type { SeatOutlook } from '../../common/outlook.ts';
import {
  discardsOn,
  losesThisTrick,
  MOSTLY_LOSES,
  MOSTLY_WINS,
  othersPoints,
  takesThisTrick,
} from '../../common/readings.ts';
import { SEATS, type SproyteTypes } from '../rules/deal.ts';
import { modeOf } from '../rules/mode.ts';
import type { SproyteIdea, SproyteSaying } from './en.ts';
import {
  laterRuffs,
  laterTricksIn,
  tricksAvoided,
  tricksIn,
  tricksTaken,
  winnersSpared,
} from './readings.ts';

type PlayPattern = Pattern<Card, SproyteIdea, SproyteSaying>;
type SproyteOutlook = SeatOutlook<SproyteTypes>;

const suitOfWorse = (_: Card, worse: Card): Suit => suitOf(worse);

function aboutTrumps(outlook: SproyteOutlook): PlayPattern[] {
  const { leads, cannotFollow } = outlook;
  const gain = tricksTaken;
  const trumpsAreOut = outlook.unseen.some((card) => outlook.isTrump(card));
  const onlyFirstIsTrump = (card: Card, other: Card): boolean =>
    outlook.isTrump(card) && !outlook.isTrump(other);
  return [
    {
      idea: 'ruff',
      saying: 'ruff',
      shows: (better, worse) =>
        cannotFollow && onlyFirstIsTrump(better, worse) && outlook.goesOver(better),
      gain,
      sign: takesThisTrick,
    },
    {
      idea: 'draw-trumps',
      saying: 'draw-trumps',
      shows: (better, worse) => leads && trumpsAreOut && onlyFirstIsTrump(better, worse),
      gain,
      sign: winnersSpared,
    },
    {
      idea: 'draw-trumps',
      saying: 'top-trump',
      shows: (better, worse) =>
        leads && trumpsAreOut && outlook.isTrump(better) && outlook.outranks(better, worse),
      promise: MOSTLY_WINS,
      gain,
      sign: takesThisTrick,
    },
    {
      idea: 'ruff',
      saying: leads ? 'lead-no-trump' : 'save-trumps',
      shows: (better, worse) => onlyFirstIsTrump(worse, better),
      gain,
      sign: laterRuffs,
    },
  ];
}

function forTricks(outlook: SproyteOutlook): PlayPattern[] {
  const { leads, cannotFollow, request } = outlook;
  const gain = tricksTaken;
  const lengthBeside = (card: Card): number => outlook.lengthOf(suitOf(card));
  const isLonger = (card: Card, other: Card): boolean =>
    lengthBeside(card) >= 3 && lengthBeside(card) > lengthBeside(other);
  const guardsHigher = (card: Card): boolean =>
    ofSuit(request.hand, suitOf(card)).some(
      (own) => outlook.outranks(own, card) && outlook.isHigh(own) && outlook.unseenAbove(own) > 0,
    );
  const isStronger = (card: Card, other: Card): boolean =>
    outlook.heightOf(card) > outlook.heightOf(other);
  return [
    ...aboutTrumps(outlook),
    {
      idea: 'cash-in-time',
      saying: 'take-it',
      promise: MOSTLY_WINS,
      shows: (better, worse) =>
        !leads && outlook.goesOver(better) && outlook.outranks(better, worse),
      gain,
      sign: takesThisTrick,
    },
    {
      idea: 'spend-low',
      saying: 'spend-low',
      shows: (better, worse) => outlook.outranks(worse, better),
      gain,
    },
    {
      idea: 'long-suit',
      saying: 'lead-long',
      shows: (better, worse) => leads && isLonger(better, worse) && !outlook.isTrump(better),
      suitOf,
      gain,
      sign: tricksIn,
    },
    {
      idea: 'cash-in-time',
      saying: 'cash-now',
      promise: MOSTLY_WINS,
      shows: (better, worse) => leads && outlook.isHigh(better) && isStronger(better, worse),
      gain,
      sign: takesThisTrick,
    },
    {
      idea: 'keep-guard',
      saying: 'keep-guard',
      shows: (better, worse) => suitOf(better) !== suitOf(worse) && guardsHigher(worse),
      suitOf: suitOfWorse,
      gain,
      sign: tricksIn,
    },
    {
      idea: 'long-suit',
      saying: 'keep-long',
      shows: (better, worse) => cannotFollow && isLonger(worse, better),
      suitOf: suitOfWorse,
      gain,
      sign: tricksIn,
    },
    {
      idea: 'spend-low',
      saying: 'keep-winner',
      shows: (better, worse) => outlook.isHigh(worse) && !isStronger(better, worse),
      suitOf: suitOfWorse,
      gain,
      sign: laterTricksIn,
    },
    {
      idea: 'ruff',
      saying: 'shorten',
      shows: (better, worse) =>
        !outlook.isTrump(better) &&
        lengthBeside(better) < lengthBeside(worse) &&
        request.hand.some((card) => outlook.isTrump(card)),
      suitOf,
      gain,
      sign: laterRuffs,
    },
  ];
}

function inNullo(outlook: SproyteOutlook): PlayPattern[] {
  const { leads, cannotFollow } = outlook;
  const follows = !leads && !cannotFollow;
  const gain = tricksAvoided;
  const isHigher = (card: Card, other: Card): boolean =>
    outlook.heightOf(card) > outlook.heightOf(other);
  const lengthBeside = (card: Card): number => outlook.lengthOf(suitOf(card));
  return [
    {
      idea: 'stay-under',
      saying: 'stay-under',
      promise: MOSTLY_LOSES,
      shows: (better, worse) =>
        follows && outlook.goesOver(worse) && outlook.outranks(worse, better),
      gain,
      sign: losesThisTrick,
    },
    {
      idea: 'shed-high',
      saying: 'duck-high',
      shows: (better, worse) =>
        follows && !outlook.goesOver(better) && outlook.outranks(better, worse),
      gain,
    },
    {
      idea: 'low-exit',
      saying: 'take-with-highest',
      shows: (better, worse) => follows && outlook.outranks(better, worse),
      gain,
    },
    {
      idea: 'shed-high',
      saying: 'throw-high',
      shows: (better, worse) => cannotFollow && isHigher(better, worse),
      gain,
    },
    {
      idea: 'stay-under',
      saying: 'lead-low',
      promise: MOSTLY_LOSES,
      shows: (better, worse) => leads && isHigher(worse, better),
      gain,
      sign: losesThisTrick,
    },
    {
      idea: 'low-exit',
      saying: 'keep-exit',
      shows: (better, worse) => outlook.isExit(worse) && !isHigher(worse, better),
      suitOf: suitOfWorse,
      gain,
    },
    {
      idea: 'shed-high',
      saying: 'make-void',
      shows: (better, worse) => lengthBeside(better) < lengthBeside(worse),
      suitOf,
      gain,
      sign: discardsOn,
    },
  ];
}

export function playPatterns(outlook: SproyteOutlook): PlayPattern[] {
  const { request, ranking } = outlook;
  const holdOthers: PlayPattern = {
    idea: 'hold-others',
    saying: 'hold-others',
    serves: 'both',
    shows: () => finishedTricks(request.plays, SEATS, ranking).length > 0,
    gain: (ending) => -othersPoints(ending) / SEATS,
  };
  return [...(modeOf(request.cut) === 'nullo' ? inNullo(outlook) : forTricks(outlook)), holdOthers];
}
