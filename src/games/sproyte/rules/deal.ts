import type { Card, Suit } from '../../../cards/card.ts';
import type { Deal, Outcome, Setup, View } from '../../../engine/game.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Mode } from './mode.ts';
import type { SproyteRules } from './options.ts';

export const SEATS = 3;
export const HAND_SIZE = 12;
export const STOCK_SIZE = 16;

export interface SproyteSetup extends Setup {
  readonly dealer: Seat;
  /** Shown to all, then shuffled back into the pack. */
  readonly cut: Card;
  /** Top first. */
  readonly stock: readonly Card[];
}

export interface Exchange {
  readonly seat: Seat;
  readonly discards: readonly Card[];
  readonly drawn: readonly Card[];
}

export interface SproyteDeal extends Deal<SproyteRules, SproyteSetup> {
  /** In turn. */
  readonly exchanges: readonly Exchange[];
}

/** How many cards each seat exchanged; null until it has. */
export type ExchangeCounts = readonly (number | null)[];

export interface SproyteView extends View<'sproyte', SproyteRules> {
  readonly dealer: Seat;
  readonly cut: Card;
  readonly exchanged: ExchangeCounts;
  /** The seat's own discards. */
  readonly discards: readonly Card[];
  /** What the seat drew, for screens to mark. Outside requests may leave it out. */
  readonly drawn?: readonly Card[];
}

export interface SproyteOutcome extends Outcome {
  readonly mode: Mode;
  readonly trump: Suit | null;
  /** The most that each could have exchanged, in turn. */
  readonly limits: readonly number[];
  /** By seat. */
  readonly tricks: readonly number[];
}

export interface SproyteTypes {
  id: 'sproyte';
  rules: SproyteRules;
  setup: SproyteSetup;
  deal: SproyteDeal;
  view: SproyteView;
  outcome: SproyteOutcome;
  breach: 'must-follow-suit';
}
