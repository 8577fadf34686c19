import type { Suit } from '../../cards/card.ts';
import type { Amount, Chance } from '../types.ts';

/** One choice in a comparison: its "if you …" clause, and its figure in words. */
export interface Side {
  readonly condition: string;
  readonly figure: string;
}

export interface Phrases {
  readonly ifPlay: (card: string) => string;
  readonly ifPass: (cards: string) => string;
  readonly ifExchange: (cards: string) => string;
  readonly ifKeepAll: string;
  /** From 0 to 10, rounded. */
  timesInTen(times: number): string;
  readonly chances: Record<Chance, (best: Side, rival: Side) => string>;
  readonly amounts: Record<Exclude<Amount, 'lead'>, (best: Side, rival: Side) => string>;
  lead(ifBest: string, points: string, ifRival: string): string;
  readonly onlyCard: string;
  readonly allAlike: string;
  readonly shedsQueen: string;
  readonly evenCards: string;
  /** Only a few passes or exchanges are tried, and most of the rest are worse. */
  readonly evenSwaps: string;
  ducks(card: string, under: string): string;
  sureTrick(card: string): string;
  emptiesSuit(suit: Suit): string;
}

type Clause = (figure: string) => string;

/** Builds "If you do A, [first]; if you do B, [second]." */
export function comparing(first: Clause, second: Clause): (best: Side, rival: Side) => string {
  return (best, rival) =>
    `${best.condition}, ${first(best.figure)}; ${rival.condition}, ${second(rival.figure)}.`;
}
