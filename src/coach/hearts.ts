import {
  hasQueen,
  heartsIn,
  NOBODY,
  penaltiesIn,
  pointsIn,
  soleTaker,
} from '../games/hearts/bot/position.ts';
import { ALL_PENALTIES, JACK_POINTS, QUEEN_POINTS } from '../games/hearts/rules/scoring.ts';
import type { Ending, Lore, Measure } from './lore.ts';

const takings = ({ position, seat }: Ending): number => position.taken(seat);

const MEASURES: readonly Measure[] = [
  {
    kind: 'chance',
    of: 'shoots-moon',
    worth: ALL_PENALTIES,
    read: ({ position, seat }) => soleTaker(position) === seat,
  },
  {
    kind: 'chance',
    of: 'takes-queen',
    worth: -QUEEN_POINTS,
    read: (ending) => hasQueen(takings(ending)),
  },
  {
    kind: 'chance',
    of: 'suffers-moon',
    worth: -ALL_PENALTIES / 2,
    read: ({ position, seat }) => ![NOBODY, seat].includes(soleTaker(position)),
  },
  {
    kind: 'chance',
    of: 'takes-jack',
    worth: -JACK_POINTS,
    read: (ending) => pointsIn(takings(ending)) < penaltiesIn(takings(ending)),
  },
  { kind: 'amount', of: 'hearts', worth: -1, read: (ending) => heartsIn(takings(ending)) },
];

export const heartsLore: Lore = {
  leastMistake: 0.5,
  wantsTricks: () => false,
  measures: () => MEASURES,
};
