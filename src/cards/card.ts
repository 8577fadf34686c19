export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
/** Rank then suit: `2C`, `TD`, `QS`, `AH`. */
export type Card = `${Rank}${Suit}`;

/** All 52 cards, by suit and then by rising rank. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

const PACK_ORDER: ReadonlyMap<string, number> = new Map(PACK.map((card, index) => [card, index]));

function packOrder(card: Card): number {
  return PACK_ORDER.get(card) ?? -1;
}

export function isCard(value: unknown): value is Card {
  return typeof value === 'string' && PACK_ORDER.has(value);
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/** 0 for a two, up to 12 for an ace. */
export function heightOf(card: Card): number {
  return packOrder(card) % RANKS.length;
}

/** Reads a card code in either case, with the ten as `T` or `10`. */
export function parseCard(text: string): Card | null {
  const code = text.trim().toUpperCase().replace(/^10/, 'T');
  return isCard(code) ? code : null;
}

/** Reads a list such as `'2C QS AH'`, and throws on anything that is not a card. */
export function cards(text: string): Card[] {
  const codes = text.split(/\s+/).filter((code) => code !== '');
  return codes.map((code) => {
    const card = parseCard(code);
    if (card === null) throw new RangeError(`"${code}" is not a card`);
    return card;
  });
}

export function sortCards(list: readonly Card[]): Card[] {
  return list.toSorted((a, b) => packOrder(a) - packOrder(b));
}

export function without(list: readonly Card[], removed: readonly Card[]): Card[] {
  return list.filter((card) => !removed.includes(card));
}

export function ofSuit(list: readonly Card[], suit: Suit): Card[] {
  return list.filter((card) => suitOf(card) === suit);
}
