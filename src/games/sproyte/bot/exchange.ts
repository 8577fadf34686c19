import type { Seat } from '../../../engine/seats.ts';
import { type Code, NO_SUIT, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { above, below, RANK_COUNT, size } from '../../../search/ranks.ts';
import type { SproyteForm } from './position.ts';

// What a card is worth keeping, in tenths of a rank. Below 0, a card from the stock is better.
const NULLO_PAR = 45;
const NULLO_PER_LOWER_CARD = 12;
const GRAND_PAR = 118;
const GRAND_PER_CARD_IN_SUIT = 5;
const GRAND_PER_HIGHER_CARD = 11;
const TRUMF_PAR = 123;
const TRUMF_PER_CARD_IN_SUIT = 2;
const TRUMP = 100;

/** Low cards and those they guard in nullo; otherwise trumps, honours and long suits. */
function worthKeeping(position: Position, form: SproyteForm, seat: Seat, card: Code): number {
  const rank = rankIn(card);
  const held = position.held(seat, suitIn(card));
  if (form.nullo) return NULLO_PAR - 10 * rank + NULLO_PER_LOWER_CARD * size(below(held, rank));
  if (suitIn(card) === form.trump) return TRUMP + rank;
  if (form.trump !== NO_SUIT) return 10 * rank + TRUMF_PER_CARD_IN_SUIT * size(held) - TRUMF_PAR;
  const support =
    GRAND_PER_CARD_IN_SUIT * size(held) + GRAND_PER_HIGHER_CARD * size(above(held, rank));
  return 10 * rank + support - GRAND_PAR;
}

export function worstFirst(position: Position, form: SproyteForm, seat: Seat): Code[] {
  const worth = (card: Code): number => worthKeeping(position, form, seat, card);
  return position.handOf(seat).sort((a, b) => worth(a) - worth(b));
}

export function discardsByThumb(
  position: Position,
  form: SproyteForm,
  seat: Seat,
  limit: number,
): Code[] {
  const worst = worstFirst(position, form, seat).slice(0, limit);
  return worst.filter((card) => worthKeeping(position, form, seat, card) < 0);
}

/** The share of the pack that suits the mode worse than this card, whatever else is held. */
export function shareWorse(form: SproyteForm, card: Code): number {
  const height = (rankIn(card) + 0.5) / RANK_COUNT;
  if (form.nullo) return 1 - height;
  if (form.trump === NO_SUIT) return height;
  return suitIn(card) === form.trump ? 0.75 + 0.25 * height : 0.75 * height;
}
