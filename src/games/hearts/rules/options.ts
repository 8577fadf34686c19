import { type Options, TIE_OPTION, type TieRule } from '../../../engine/options.ts';

export interface HeartsRules {
  /** The match ends after the deal in which someone reaches this total. */
  readonly target: number;
  readonly queenBreaksHearts: boolean;
  readonly pointsOnFirstTrick: boolean;
  /** The jack of diamonds counts −10. */
  readonly jackOfDiamonds: boolean;
  /** A moon adds 26 to each of the others, or subtracts 26 from the shooter. */
  readonly moon: 'add' | 'subtract';
  readonly tie: TieRule;
}

export const HEARTS_OPTIONS: Options<HeartsRules> = {
  target: { kind: 'number', min: 1, max: 1000, default: 100 },
  queenBreaksHearts: { kind: 'switch', default: false },
  pointsOnFirstTrick: { kind: 'switch', default: false },
  jackOfDiamonds: { kind: 'switch', default: false },
  moon: { kind: 'choice', values: ['add', 'subtract'], default: 'add' },
  tie: TIE_OPTION,
};
