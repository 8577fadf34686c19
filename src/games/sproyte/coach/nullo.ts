// The ideas behind a card in nullo, the most telling first.
import { type Card, suitOf } from '../../../cards/card.ts';
import { discardsOn, losesThisTrick, MOSTLY_LOSES } from '../../common/readings.ts';
import { type PlayPattern, type SproyteOutlook, suitOfWorse } from './pattern.ts';
import { tricksAvoided } from './readings.ts';

export function inNullo(outlook: SproyteOutlook): PlayPattern[] {
  const { leads, cannotFollow } = outlook;
  const follows = !leads && !cannotFollow;
  const gain = tricksAvoided;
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
      idea: 'stay-under',
      saying: 'try-under',
      shows: (better, worse) =>
        follows &&
        !outlook.playsLast &&
        outlook.goesOver(better) &&
        outlook.outranks(worse, better),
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
      shows: (better, worse) => cannotFollow && outlook.isHigher(better, worse),
      gain,
    },
    {
      idea: 'stay-under',
      saying: 'lead-low',
      promise: MOSTLY_LOSES,
      shows: (better, worse) => leads && outlook.isHigher(worse, better),
      gain,
      sign: losesThisTrick,
    },
    {
      idea: 'low-exit',
      saying: 'keep-exit',
      shows: (better, worse) => outlook.isExit(worse) && !outlook.isHigher(worse, better),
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
