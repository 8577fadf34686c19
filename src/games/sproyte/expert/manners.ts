import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { only } from '../../../search/ranks.ts';
import { type SproyteForm, winnersAmong } from '../bot/position.ts';

/**
 * Of the cards in a suit that surely do the same to this trick, a good player spends the one that
 * is worth least: the highest in nullo, and else the lowest. A search can take that for noise.
 */
export function thriftyCards(
  position: Position,
  form: SproyteForm,
  cards: readonly Code[],
): Code[] {
  if (position.placed === 0) return [...cards];
  const beats = (card: Code): boolean =>
    winnersAmong(position, suitIn(card), only(rankIn(card))) !== 0;
  const isCheaper = (other: Code, card: Code): boolean =>
    suitIn(other) === suitIn(card) &&
    beats(other) === beats(card) &&
    (form.nullo ? other > card : other < card);
  const isSettled = (card: Code): boolean => position.playsLast() || !beats(card);
  return cards.filter((card) => !isSettled(card) || !cards.some((other) => isCheaper(other, card)));
}
