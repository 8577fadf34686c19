import * as pack from '../cards/card.ts';
import { type Card, isCard, type Rank, type Suit } from '../cards/card.ts';

function checked(card: Card): Card {
  if (!isCard(card)) throw new TypeError('A card is a rank and a suit, such as "QS" or "TD"');
  return card;
}

/** Reads a card code in either case, with the ten as `T` or `10`. Null for anything else. */
export function parseCard(text: string): Card | null {
  return typeof text === 'string' ? pack.parseCard(text) : null;
}

/** `'Q'` for `'QS'`. */
export function rankOf(card: Card): Rank {
  return pack.rankOf(checked(card));
}

/** `'S'` for `'QS'`. */
export function suitOf(card: Card): Suit {
  return pack.suitOf(checked(card));
}
