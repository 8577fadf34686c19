import { type Card, SUITS } from '../../../cards/card.ts';
import { CODE_COUNT, NO_SUIT } from '../../../search/codes.ts';
import type { Form, Position } from '../../../search/position.ts';
import type { Ranks } from '../../../search/ranks.ts';
import { modeOf, trumpOf } from '../rules/mode.ts';
import type { SproyteRules } from '../rules/options.ts';
import { MARK } from '../rules/scoring.ts';
import { HAND_SIZE, SEATS } from '../rules/types.ts';

/** Takings are counted in cards, three to a trick. */
const ONE_EACH = new Int32Array(CODE_COUNT).fill(1);

export interface SproyteForm extends Form {
  readonly nullo: boolean;
  readonly minusPoints: boolean;
}

export function sproyteForm(rules: SproyteRules, cut: Card): SproyteForm {
  const trump = trumpOf(cut);
  return {
    seats: SEATS,
    tricks: HAND_SIZE,
    trump: trump === null ? NO_SUIT : SUITS.indexOf(trump),
    worth: ONE_EACH,
    nullo: modeOf(cut) === 'nullo',
    minusPoints: rules.minusPoints,
  };
}

export function legalRanks(position: Position, suit: number): Ranks {
  return position.mustFollow() && suit !== position.led ? 0 : position.mine(suit);
}

/** Writes the points of a finished deal, by seat. */
export function scoreInto(points: Float64Array, position: Position, form: SproyteForm): void {
  for (let seat = 0; seat < SEATS; seat++) {
    const won = position.taken(seat) / SEATS;
    const beyondMark = form.nullo ? MARK - won : won - MARK;
    points[seat] = form.minusPoints ? beyondMark : Math.max(0, beyondMark);
  }
}
