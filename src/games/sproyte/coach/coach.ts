import type { Request } from '../../../engine/game.ts';
import type { CoachedGame, Measure } from '../../common/coach.ts';
import type { SeatOutlook } from '../../common/outlook.ts';
import { othersPoints, takesThisTrick } from '../../common/readings.ts';
import { winChance } from '../bot/goal.ts';
import { SEATS, type SproyteTypes } from '../rules/deal.ts';
import { modeOf } from '../rules/mode.ts';
import { da } from './da.ts';
import { en, type SproyteMeasure } from './en.ts';
import examples from './examples.json' with { type: 'json' };
import { exchangePatterns } from './exchanges.ts';
import { nb } from './nb.ts';
import { playPatterns } from './plays.ts';
import { tricksTaken } from './readings.ts';

function wantsTricks({ cut }: Request<SproyteTypes>): boolean {
  return modeOf(cut) !== 'nullo';
}

function measures(outlook: SeatOutlook<SproyteTypes>): Measure<SproyteMeasure>[] {
  const worth = wantsTricks(outlook.request) ? 1 : -1;
  return [
    {
      kind: 'chance',
      of: 'takes-trick',
      worth,
      read: takesThisTrick,
      isSettledBy: (card) => !outlook.goesOver(card) || outlook.surelyWins(card),
    },
    { kind: 'amount', of: 'tricks', worth, read: tricksTaken },
    { kind: 'amount', of: 'others-points', worth: -1 / SEATS, read: othersPoints },
  ];
}

export const sproyteCoach: CoachedGame<SproyteTypes> = {
  leastMistake: 0.15,
  wantsTricks,
  outOfPlay: ({ discards }) => discards,
  winChance,
  measures,
  playPatterns,
  swapPatterns: exchangePatterns,
  words: { en, da, nb },
  examples,
};
