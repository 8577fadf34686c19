import type { Request } from '../engine/game.ts';
import { modeOf } from '../games/sproyte/rules/mode.ts';
import { SEATS, type SproyteTypes } from '../games/sproyte/rules/types.ts';
import type { Lore, Measure } from './lore.ts';

function wantsTricks({ cut }: Request<SproyteTypes>): boolean {
  return modeOf(cut) !== 'nullo';
}

function measures(request: Request<SproyteTypes>): Measure[] {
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

export const sproyteLore: Lore = { leastMistake: 0.15, wantsTricks, measures };
