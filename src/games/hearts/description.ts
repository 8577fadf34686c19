import { RANKS } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Translated } from '../../words/language.ts';
import type { DealLine, GameDescription, GameWords, PadRules } from '../common/description.ts';
import type { HeartsOutcome, HeartsTypes } from './rules/deal.ts';
import { heartsGame } from './rules/game.ts';
import type { HeartsRules } from './rules/options.ts';
import type { PassDirection } from './rules/pass.ts';
import { arePossiblePoints } from './rules/possible.ts';
import { heartsPoints, moonShooter, QUEEN_POINTS } from './rules/scoring.ts';

interface HeartsWords extends GameWords<HeartsTypes> {
  readonly passes: Record<PassDirection, string>;
}

export const HEARTS_WORDS: Translated<HeartsWords> = {
  en: {
    name: 'Hearts',
    passes: { left: 'to the left', right: 'to the right', across: 'across', none: 'no pass' },
    breaches: {
      'must-lead-two-of-clubs': 'The first trick opens with the 2 of clubs.',
      'no-points-on-first-trick': 'No hearts or queen of spades in the first trick.',
      'hearts-not-broken': 'Hearts are not broken yet: lead another suit.',
    },
  },
  da: {
    name: 'Hjerterfri',
    passes: { left: 'til venstre', right: 'til højre', across: 'overfor', none: 'intet bytte' },
    breaches: {
      'must-lead-two-of-clubs': 'Første stik begynder med klør 2.',
      'no-points-on-first-trick': 'Ingen hjerter eller spar dame i første stik.',
      'hearts-not-broken': 'Hjerter er ikke åbnet endnu: spil en anden kulør ud.',
    },
  },
  nb: {
    name: 'Hjerter',
    passes: {
      left: 'til venstre',
      right: 'til høyre',
      across: 'tvers over',
      none: 'ingen bytting',
    },
    breaches: {
      'must-lead-two-of-clubs': 'Første stikk begynner med kløver 2.',
      'no-points-on-first-trick': 'Ingen hjerter eller spar dame i første stikk.',
      'hearts-not-broken': 'Hjerter er ikke brutt ennå: spill ut en annen farge.',
    },
  },
};

/** Who took the queen of spades, and the jack of diamonds. The counts are of hearts. */
export type HeartsMarks = { readonly queen: Seat | null; readonly jack: Seat | null };

function lineOf({ points, moon }: Omit<HeartsOutcome, 'pass'>): DealLine {
  return moon === null ? { points } : { points, moon };
}

const pad: PadRules<HeartsRules, HeartsMarks> = {
  players: [3, 4, 5],
  whole: RANKS.length,
  marks: { queen: 'seat', jack: 'seat' },
  hasDealer: false,
  reachedEnd: heartsGame.reachedEnd,
  score(rules, counts, { queen, jack }) {
    if (queen === null) return 'queen';
    if (rules.jackOfDiamonds && jack === null) return 'jack';
    const penalties = counts.map((taken, seat) => taken + (seat === queen ? QUEEN_POINTS : 0));
    const takings = { penalties, jackTaker: jack };
    return lineOf({ points: heartsPoints(rules, takings), moon: moonShooter(takings) });
  },
  isPossible: ({ points, moon, mode }) => mode === undefined && arePossiblePoints(points, moon),
};

export const hearts: GameDescription<HeartsTypes> = {
  ...heartsGame,
  spellings: ['hearts', 'hjerterfri', 'hjertefri', 'hjerter'],
  words: HEARTS_WORDS,
  hasExpert: true,
  hasCoach: true,
  hasMoons: true,
  shortMatch: { target: 30 },
  pad,
  lineOf,
};
