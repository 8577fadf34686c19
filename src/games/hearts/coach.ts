import { NOBODY } from '../../engine/seats.ts';
import type { CoachedGame, Ending, Measure } from '../common/coach.ts';
import { hasQueen, heartsIn, penaltiesIn, pointsIn, soleTaker } from './bot/position.ts';
import { ALL_PENALTIES, JACK_POINTS, QUEEN_OF_SPADES, QUEEN_POINTS } from './rules/scoring.ts';

type Measured = 'shoots-moon' | 'takes-queen' | 'suffers-moon' | 'takes-jack' | 'hearts';

const takings = ({ position, seat }: Ending): number => position.taken(seat);

const MEASURES: readonly Measure<Measured>[] = [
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

export const heartsCoach: CoachedGame<Measured> = {
  leastMistake: 0.5,
  wantsTricks: () => false,
  measures: () => MEASURES,
  words: {
    en: {
      ifSwap: (cards) => `if you pass ${cards}`,
      clauses: {
        'takes-queen': [(often) => `you get the queen of spades ${often}`],
        'takes-jack': [(often) => `you win the jack of diamonds ${often}`],
        'shoots-moon': [(often) => `you shoot the moon ${often}`],
        'suffers-moon': [(often) => `someone else shoots the moon ${often}`],
        hearts: [(count) => `you take ${count} hearts on average`, (count) => `you take ${count}`],
      },
    },
    da: {
      ifSwap: (cards) => `hvis du giver ${cards} væk`,
      clauses: {
        'takes-queen': [(often) => `får du spar dame ${often}`],
        'takes-jack': [(often) => `får du ruder knægt ${often}`],
        'shoots-moon': [(often) => `skyder du månen ${often}`],
        'suffers-moon': [(often) => `skyder en anden månen ${often}`],
        hearts: [(count) => `får du i snit ${count} hjerter`, (count) => `får du ${count}`],
      },
    },
    nb: {
      ifSwap: (cards) => `hvis du sender ${cards}`,
      clauses: {
        'takes-queen': [(often) => `får du spar dame ${often}`],
        'takes-jack': [(often) => `får du ruter knekt ${often}`],
        'shoots-moon': [(often) => `skyter du månen ${often}`],
        'suffers-moon': [(often) => `skyter en annen månen ${often}`],
        hearts: [(count) => `får du i snitt ${count} hjerter`, (count) => `får du ${count}`],
      },
    },
  },
  dreaded: {
    card: QUEEN_OF_SPADES,
    shed: {
      en: 'You get rid of the queen of spades, and someone else takes the trick.',
      da: 'Du slipper af med spar dame, og en anden får stikket.',
      nb: 'Du blir kvitt spar dame, og en annen tar stikket.',
    },
  },
};
