import type { Request } from '../../engine/game.ts';
import type { CoachedGame, Measure } from '../common/coach.ts';
import { SEATS, type SproyteTypes } from './rules/deal.ts';
import { modeOf } from './rules/mode.ts';

type Measured = 'is-trumped' | 'takes-trick' | 'tricks' | 'scores';

function wantsTricks({ cut }: Request<SproyteTypes>): boolean {
  return modeOf(cut) !== 'nullo';
}

function measures(request: Request<SproyteTypes>): Measure<Measured>[] {
  const worth = wantsTricks(request) ? 1 : -1;
  return [
    { kind: 'chance', of: 'is-trumped', worth: -1, read: ({ wasTrumped }) => wasTrumped },
    { kind: 'chance', of: 'takes-trick', worth, read: ({ tookTrick }) => tookTrick },
    {
      kind: 'amount',
      of: 'tricks',
      worth,
      read: ({ position, seat }) => position.taken(seat) / SEATS,
    },
    { kind: 'chance', of: 'scores', worth: 1, read: ({ points, seat }) => (points[seat] ?? 0) > 0 },
  ];
}

export const sproyteCoach: CoachedGame<Measured> = {
  leastMistake: 0.15,
  wantsTricks,
  measures,
  words: {
    en: {
      ifSwap: (cards) => `if you exchange ${cards}`,
      clauses: {
        'takes-trick': [(often) => `you take this trick ${often}`],
        'is-trumped': [(often) => `someone after you trumps the trick ${often}`],
        scores: [(often) => `you score ${often}`],
        tricks: [
          (count) => `you end with ${count} tricks on average`,
          (count) => `you end with ${count}`,
        ],
      },
    },
    da: {
      ifSwap: (cards) => `hvis du bytter ${cards}`,
      clauses: {
        'takes-trick': [(often) => `får du dette stik ${often}`],
        'is-trumped': [(often) => `trumfer en efter dig ${often}`],
        scores: [(often) => `får du point ${often}`],
        tricks: [
          (count) => `ender du i snit med ${count} stik`,
          (count) => `ender du med ${count}`,
        ],
      },
    },
    nb: {
      ifSwap: (cards) => `hvis du bytter ${cards}`,
      clauses: {
        'takes-trick': [(often) => `tar du dette stikket ${often}`],
        'is-trumped': [(often) => `trumfer noen etter deg ${often}`],
        scores: [(often) => `får du poeng ${often}`],
        tricks: [
          (count) => `ender du i snitt med ${count} stikk`,
          (count) => `ender du med ${count}`,
        ],
      },
    },
  },
};
