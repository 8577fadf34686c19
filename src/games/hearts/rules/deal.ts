import type { Card } from '../../../cards/card.ts';
import type { Deal, Outcome, Setup, View } from '../../../engine/game.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { HeartsRules } from './options.ts';
import type { PassDirection } from './pass.ts';

export const SEATS = 4;
export const HAND_SIZE = 13;

export interface HeartsSetup extends Setup {
  readonly pass: PassDirection;
}

export interface HeartsDeal extends Deal<HeartsRules, HeartsSetup> {
  /** By the seat that passed them; null until chosen, and in a deal without a pass. */
  readonly passes: readonly (readonly Card[] | null)[];
}

export interface HeartsView extends View<'hearts', HeartsRules> {
  readonly pass: PassDirection;
  readonly passed: readonly Card[] | null;
  /** Null until all four have passed. */
  readonly received: readonly Card[] | null;
}

export interface HeartsOutcome extends Outcome {
  readonly pass: PassDirection;
  /** The seat that shot the moon. */
  readonly moon: Seat | null;
}

export type HeartsBreach =
  'must-lead-two-of-clubs' | 'must-follow-suit' | 'no-points-on-first-trick' | 'hearts-not-broken';

export interface HeartsTypes {
  id: 'hearts';
  rules: HeartsRules;
  setup: HeartsSetup;
  deal: HeartsDeal;
  view: HeartsView;
  outcome: HeartsOutcome;
  breach: HeartsBreach;
}
