import { type Options, TIE_OPTION, type TieRule } from '../../../engine/options.ts';

export interface SproyteRules {
  /** A round is three deals, one for each dealer. */
  readonly rounds: number;
  /** The wrong side of four tricks counts minus. */
  readonly minusPoints: boolean;
  readonly aceLowInNullo: boolean;
  readonly tie: TieRule;
}

export const SPROYTE_OPTIONS: Options<SproyteRules> = {
  rounds: { kind: 'number', min: 1, max: 20, default: 3 },
  minusPoints: { kind: 'switch', default: false },
  aceLowInNullo: { kind: 'switch', default: false },
  tie: TIE_OPTION,
};
