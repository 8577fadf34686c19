import { pick, type Random } from '../../../cards/random.ts';
import { type Code, rankIn, suitIn } from '../../../search/codes.ts';
import type { Position } from '../../../search/position.ts';
import { only } from '../../../search/ranks.ts';
import { shareWorse } from './exchange.ts';
import { legalCards, type SproyteForm, winnersAmong } from './position.ts';

/** A beginner parts only with cards that are plainly bad. */
const PLAINLY_BAD = 0.35;

function worstFirst(cards: readonly Code[], form: SproyteForm): Code[] {
  return cards.toSorted((a, b) => shareWorse(form, a) - shareWorse(form, b));
}

export function beginnerDiscards(position: Position, form: SproyteForm, limit: number): Code[] {
  const worst = worstFirst(position.handOf(position.turn), form).slice(0, limit);
  return worst.filter((card) => shareWorse(form, card) < PLAINLY_BAD);
}

/** Spends its best cards at once, and counts nothing. */
export function beginnerPlay(position: Position, form: SproyteForm, random: Random): Code {
  const cards = worstFirst(legalCards(position), form);
  const worst = cards[0] as Code;
  const best = cards.at(-1) as Code;
  if (position.placed === 0) return pick(cards.slice(-2), random);
  if (form.nullo) return position.mustFollow() ? best : worst;

  const winners = cards.filter(
    (card) => winnersAmong(position, suitIn(card), only(rankIn(card))) !== 0,
  );
  const takesCheaply = position.playsLast() || !position.mustFollow();
  return (takesCheaply ? winners[0] : winners.at(-1)) ?? worst;
}
