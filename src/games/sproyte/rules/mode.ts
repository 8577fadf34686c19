import { type Card, heightOf, RANKS, type Suit, suitOf } from '../../../cards/card.ts';
import type { Ranking } from '../../../engine/trick.ts';
import type { SproyteRules } from './options.ts';

export const MODES = ['nullo', 'trumf', 'grand'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf(cut: Card): Mode {
  if (heightOf(cut) <= RANKS.indexOf('5')) return 'nullo';
  return heightOf(cut) <= RANKS.indexOf('T') ? 'trumf' : 'grand';
}

export function trumpOf(cut: Card): Suit | null {
  return modeOf(cut) === 'trumf' ? suitOf(cut) : null;
}

export function rankingOf(rules: SproyteRules, cut: Card): Ranking {
  return { trump: trumpOf(cut), aceLow: rules.aceLowInNullo && modeOf(cut) === 'nullo' };
}
