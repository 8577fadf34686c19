// The ideas behind a card in trumf and grand, the most telling first.
import { type Card, ofSuit, suitOf } from '../../../cards/card.ts';
import { MOSTLY_WINS, takesThisTrick } from '../../common/readings.ts';
import { type PlayPattern, type SproyteOutlook, suitOfWorse } from './pattern.ts';
import { laterRuffs, laterTricksIn, tricksIn, tricksTaken, winnersSpared } from './readings.ts';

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

export function forTricks(outlook: SproyteOutlook): PlayPattern[] {
  const { leads, cannotFollow, request } = outlook;
  const gain = tricksTaken;
  const lengthBeside = (card: Card): number => outlook.lengthOf(suitOf(card));
  const isLonger = (card: Card, other: Card): boolean =>
    lengthBeside(card) >= 3 && lengthBeside(card) > lengthBeside(other);
  const guardsHigher = (card: Card): boolean =>
    ofSuit(request.hand, suitOf(card)).some(
      (own) => outlook.outranks(own, card) && outlook.isHigh(own) && outlook.unseenAbove(own) > 0,
    );
  const isNextTo = (own: Card, card: Card): boolean =>
    own !== card &&
    suitOf(own) === suitOf(card) &&
    outlook.heightOf(own) === outlook.heightOf(card);
  const isInRow = (card: Card): boolean =>
    outlook.isHigh(card) &&
    outlook.unseenAbove(card) > 0 &&
    request.hand.some((own) => isNextTo(own, card));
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
      idea: 'cash-in-time',
      saying: 'play-higher',
      shows: (better, worse) =>
        !leads && !outlook.playsLast && outlook.goesOver(better) && outlook.outranks(better, worse),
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
      shows: (better, worse) => leads && outlook.isHigh(better) && outlook.isHigher(better, worse),
      gain,
      sign: takesThisTrick,
    },
    {
      idea: 'long-suit',
      saying: 'lead-from-row',
      shows: (better, worse) => leads && isInRow(better) && outlook.isHigher(better, worse),
      suitOf,
      gain,
      sign: tricksIn,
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
      shows: (better, worse) =>
        cannotFollow && lengthBeside(worse) >= 3 && suitOf(better) !== suitOf(worse),
      suitOf: suitOfWorse,
      gain,
      sign: tricksIn,
    },
    {
      idea: 'spend-low',
      saying: 'keep-winner',
      shows: (better, worse) => outlook.isHigh(worse) && !outlook.isHigher(better, worse),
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
