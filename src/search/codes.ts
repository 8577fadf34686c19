import { at } from '../cards/at.ts';
import { type Card, RANKS, SUITS, suitOf } from '../cards/card.ts';
import { type Ranking, strengthOf } from '../engine/trick.ts';
import { has, RANK_COUNT, type Ranks } from './ranks.ts';

/** A card as a small number. Its rank is its strength in this deal, so a low ace is 0. */
export type Code = number;

export const SUIT_COUNT = 4;
/** The length of a table that is indexed by code. */
export const CODE_COUNT = 64;
export const NO_CARD: Code = -1;
export const NO_SUIT = SUIT_COUNT;

export const codeFor = (suit: number, rank: number): Code => (suit << 4) | rank;

export const suitIn = (code: Code): number => code >> 4;

export const rankIn = (code: Code): number => code & 15;

export function encode(card: Card, ranking: Ranking): Code {
  return codeFor(SUITS.indexOf(suitOf(card)), strengthOf(card, ranking) + Number(ranking.aceLow));
}

export function decode(code: Code, ranking: Ranking): Card {
  return `${at(RANKS, rankIn(code) - Number(ranking.aceLow))}${at(SUITS, suitIn(code))}`;
}

/** The cards that `ranksIn` gives for each suit, in rising order. */
export function listCodes(ranksIn: (suit: number) => Ranks): Code[] {
  const codes: Code[] = [];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const ranks = ranksIn(suit);
    for (let rank = 0; rank < RANK_COUNT; rank++) {
      if (has(ranks, rank)) codes.push(codeFor(suit, rank));
    }
  }
  return codes;
}
