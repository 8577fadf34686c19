import { SUITS, type Suit } from '../../cards/card.ts';
import { seatAfter } from '../../engine/seats.ts';
import type { Translated } from '../../words/language.ts';
import type { GameDescription, GameWords, PadRules } from '../common/description.ts';
import { HAND_SIZE, SEATS, type SproyteTypes } from './rules/deal.ts';
import { sproyteGame } from './rules/game.ts';
import { MODES, type Mode } from './rules/mode.ts';
import type { SproyteRules } from './rules/options.ts';
import { isPossibleOutcome } from './rules/possible.ts';
import { sproytePoints } from './rules/scoring.ts';

export const SPROYTE_WORDS: Translated<
  GameWords<SproyteTypes> & { readonly modes: Record<Mode, string> }
> = {
  en: {
    name: 'Sprøyte',
    modes: { nullo: 'Nullo', trumf: 'Trumps', grand: 'Grand' },
    breaches: {},
  },
  da: {
    name: 'Sprøyte',
    modes: { nullo: 'Nolo', trumf: 'Trumf', grand: 'Grand' },
    breaches: {},
  },
  nb: {
    name: 'Sprøyte',
    modes: { nullo: 'Nullo', trumf: 'Trumf', grand: 'Grand' },
    breaches: {},
  },
};

/** The counts are of tricks. The trump suit only reminds the players, and touches no point. */
export type SproyteMarks = { readonly mode: Mode | null; readonly trump: Suit | null };

const pad: PadRules<SproyteRules, SproyteMarks> = {
  players: [SEATS, SEATS + 1],
  whole: HAND_SIZE,
  marks: { mode: MODES, trump: SUITS },
  hasDealer: true,
  sitsOut: (dealer, players) => (players > SEATS ? seatAfter(dealer, -1, players) : undefined),
  reachedEnd: ({ rounds }, { length }, players) =>
    length >= rounds * players && length % players === 0,
  score: (rules, tricks, { mode }) =>
    mode === null ? 'mode' : { points: sproytePoints(rules, mode, tricks), mode, tricks },
  isPossible: (line) => line.moon === undefined && isPossibleOutcome(line),
};

export const sproyte: GameDescription<SproyteTypes> = {
  ...sproyteGame,
  spellings: ['sproyte', 'sprøyte', 'sproeyte', 'spröyte'],
  words: SPROYTE_WORDS,
  hasExpert: true,
  hasCoach: true,
  shortMatch: { rounds: 1 },
  pad,
  lineOf: ({ points, mode, tricks }) => ({ points, mode, tricks }),
};
