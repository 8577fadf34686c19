import { type Card, type Rank, rankOf, type Suit, suitOf } from '../cards/card.ts';
import type { Level } from '../engine/bot.ts';
import type { Language } from './language.ts';

/** The card-table words that the app and the terminal share. */
export interface Words {
  readonly levels: Record<Level, string>;
  readonly suits: Record<Suit, string>;
  readonly ranks: Record<Rank, string>;
  /** What stands in the corner of a card. */
  readonly corners: Record<Rank, string>;
  card(card: Card): string;
  /** "A, B and C". */
  list(items: readonly string[]): string;
  /** Why a card of another suit may not be played. */
  followSuit(led: Suit): string;
}

const NUMBER_RANKS = {
  '2': '2',
  '3': '3',
  '4': '4',
  '5': '5',
  '6': '6',
  '7': '7',
  '8': '8',
  '9': '9',
  T: '10',
} as const;

export const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };

function listIn(locale: string): (items: readonly string[]) => string {
  const format = new Intl.ListFormat(locale);
  return (items) => format.format(items);
}

const ONE_OF_SUIT = { C: 'a club', D: 'a diamond', H: 'a heart', S: 'a spade' };

const en: Words = {
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  ranks: { ...NUMBER_RANKS, J: 'jack', Q: 'queen', K: 'king', A: 'ace' },
  corners: { ...NUMBER_RANKS, J: 'J', Q: 'Q', K: 'K', A: 'A' },
  card: (card) => `${en.ranks[rankOf(card)]} of ${en.suits[suitOf(card)]}`,
  list: listIn('en-GB'),
  followSuit: (led) => `You must follow suit: play ${ONE_OF_SUIT[led]}.`,
};

const da: Words = {
  levels: { easy: 'Let', medium: 'Middel', hard: 'Svær', expert: 'Ekspert' },
  suits: { C: 'klør', D: 'ruder', H: 'hjerter', S: 'spar' },
  ranks: { ...NUMBER_RANKS, J: 'knægt', Q: 'dame', K: 'konge', A: 'es' },
  corners: { ...NUMBER_RANKS, J: 'B', Q: 'D', K: 'K', A: 'E' },
  card: (card) => `${da.suits[suitOf(card)]} ${da.ranks[rankOf(card)]}`,
  list: listIn('da'),
  followSuit: (led) => `Du skal bekende kulør: spil en ${da.suits[led]}.`,
};

const nb: Words = {
  levels: { easy: 'Lett', medium: 'Middels', hard: 'Vanskelig', expert: 'Ekspert' },
  suits: { C: 'kløver', D: 'ruter', H: 'hjerter', S: 'spar' },
  ranks: { ...NUMBER_RANKS, J: 'knekt', Q: 'dame', K: 'konge', A: 'ess' },
  corners: { ...NUMBER_RANKS, J: 'J', Q: 'Q', K: 'K', A: 'A' },
  card: (card) => `${nb.suits[suitOf(card)]} ${nb.ranks[rankOf(card)]}`,
  list: listIn('nb'),
  followSuit: (led) => `Du må følge farge: spill en ${nb.suits[led]}.`,
};

export const WORDS: Record<Language, Words> = { da, nb, en };

/** A card as its corner shows it, such as "Q♠". */
export function shortName(card: Card, { corners }: Words): string {
  return corners[rankOf(card)] + SUIT_SYMBOLS[suitOf(card)];
}
