import { type Card, ofSuit, SUITS, type Suit, suitOf } from '../../cards/card.ts';
import { type Ranking, strengthOf } from '../../engine/trick.ts';
import type { Settings } from '../platform/settings.ts';

export type Sorting = Pick<Settings, 'suitOrder' | 'highFirst' | 'trumpsFirst'>;

const BLACK: readonly Suit[] = ['C', 'S'];
const RED: readonly Suit[] = ['D', 'H'];
/** More than this in a row of a phone are too narrow to hit. */
const MOST_IN_ROW = 8;

/** Neighbours differ in colour whenever they can, also behind a suit that has to stand `first`. */
function alternate(held: readonly Suit[], first: Suit | undefined): Suit[] {
  const among = (colour: readonly Suit[]): Suit[] =>
    colour.filter((suit) => held.includes(suit) && suit !== first);
  const [black, red] = [among(BLACK), among(RED)];
  const startsRed = first ? BLACK.includes(first) : red.length > black.length;
  const [one, other] = startsRed ? [red, black] : [black, red];
  return [first, one[0], other[0], one[1], other[1]].filter((suit) => suit !== undefined);
}

function suitOrder(hand: readonly Card[], { trump }: Ranking, sorting: Sorting): Suit[] {
  const held = SUITS.filter((suit) => ofSuit(hand, suit).length > 0);
  const first = held.find((suit) => sorting.trumpsFirst && suit === trump);
  if (sorting.suitOrder === 'alternating') return alternate(held, first);
  const placeOf = (suit: Suit): number => (suit === first ? -1 : sorting.suitOrder.indexOf(suit));
  return held.sort((a, b) => placeOf(a) - placeOf(b));
}

export function arrangeHand(hand: readonly Card[], ranking: Ranking, sorting: Sorting): Card[] {
  const direction = sorting.highFirst ? -1 : 1;
  const byRank = (a: Card, b: Card): number =>
    direction * (strengthOf(a, ranking) - strengthOf(b, ranking));
  return suitOrder(hand, ranking, sorting).flatMap((suit) => ofSuit(hand, suit).sort(byRank));
}

/** Each way to share the suits between two rows, with the first suit in the upper. */
function waysToShare([first, ...rest]: readonly Suit[]): Suit[][] {
  if (!first) return [];
  return rest.reduce((ways, suit) => ways.flatMap((way) => [way, [...way, suit]]), [[first]]);
}

function countSameColours(row: readonly Card[]): number {
  const suits = [...new Set(row.map(suitOf))];
  const colours = suits.map((suit) => RED.includes(suit));
  return colours.filter((isRed, place) => isRed === colours[place - 1]).length;
}

/** The upper and the lower row of a phone. Only a suit that is too long for one lies in both. */
export function splitInRows(arranged: readonly Card[]): [Card[], Card[]] {
  if (arranged.length < MOST_IN_ROW) return [[], [...arranged]];
  const splits = waysToShare([...new Set(arranged.map(suitOf))]).map((upper): [Card[], Card[]] => [
    arranged.filter((card) => upper.includes(suitOf(card))),
    arranged.filter((card) => !upper.includes(suitOf(card))),
  ]);
  const longest = (rows: readonly Card[][]): number => Math.max(...rows.map((row) => row.length));
  const flaws = ([upper, lower]: [Card[], Card[]]): number => {
    const isInOrder = upper.every((card, place) => card === arranged[place]);
    const clashes = countSameColours(upper) + countSameColours(lower);
    return 2 * clashes + longest([upper, lower]) * 1.5 + (isInOrder ? 0 : 2);
  };
  const fitting = splits.filter((rows) => longest(rows) <= MOST_IN_ROW);
  const [best] = fitting.sort((a, b) => flaws(a) - flaws(b));
  // With a suit of nine or more, the middle of the hand always lies within it.
  const half = Math.floor(arranged.length / 2);
  return best ?? [arranged.slice(0, half), arranged.slice(half)];
}
