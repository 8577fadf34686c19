import { type Card, ofSuit, type Suit, suitOf } from '../../cards/card.ts';
import { type Ranking, strengthOf } from '../../engine/trick.ts';

const BLACK: readonly Suit[] = ['C', 'S'];
const RED: readonly Suit[] = ['D', 'H'];
/** A narrow screen has two rows, unless all fit in one. */
const MOST_IN_ROW = 7;

/** The suits held, in an order where neighbours differ in colour whenever they can. */
export function suitOrder(hand: readonly Card[]): Suit[] {
  const held = (suit: Suit): boolean => ofSuit(hand, suit).length > 0;
  const [black, red] = [BLACK.filter(held), RED.filter(held)];
  const [first, second] = red.length > black.length ? [red, black] : [black, red];
  return [first[0], second[0], first[1], second[1]].filter((suit) => suit !== undefined);
}

export function arrangeHand(
  hand: readonly Card[],
  suits: readonly Suit[],
  ranking: Ranking,
): Card[] {
  return suits.flatMap((suit) =>
    ofSuit(hand, suit).toSorted((a, b) => strengthOf(a, ranking) - strengthOf(b, ranking)),
  );
}

/** How many cards go in the upper of two rows. A suit stays in one row where it can. */
export function upperRowSize(arranged: readonly Card[]): number {
  if (arranged.length <= MOST_IN_ROW) return 0;
  const half = Math.floor(arranged.length / 2);
  const suits = arranged.map(suitOf);
  const breaks = suits
    .map((_, index) => index)
    .filter((index) => suits[index] !== suits[index - 1])
    .filter((index) => Math.max(index, arranged.length - index) <= MOST_IN_ROW);
  return breaks.toSorted((a, b) => Math.abs(a - half) - Math.abs(b - half))[0] ?? half;
}
