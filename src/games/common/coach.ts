// What the coach looks for in each game.

import type { Card, Suit } from '../../cards/card.ts';
import type { GameTypes, Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Goal } from '../../search/goal.ts';
import type { Translated } from '../../words/language.ts';
import type { SeatOutlook } from './outlook.ts';

/** One trick of a playout, as the coached seat met it. */
export interface PlayedTrick {
  readonly led: Suit;
  /** Of the seat's own card. */
  readonly suit: Suit;
  readonly isWon: boolean;
  /** The seat had the highest card of the suit led, and lost to a trump. */
  readonly isRuffed: boolean;
  /** What it adds to its winner's takings, in the game's own count. */
  readonly worth: number;
}

/** How one layout was played out. */
export interface Ending {
  readonly seat: Seat;
  readonly points: Float64Array;
  /** The seat's own, over the whole deal. */
  readonly takings: number;
  /** Who shot the moon, or `NOBODY`. */
  readonly shooter: Seat;
  /** The trick that the decision belongs to. A pass or an exchange has none. */
  readonly now: PlayedTrick | null;
  readonly later: readonly PlayedTrick[];
}

export type Gauge = (ending: Ending) => number | boolean;

/** One of the things that a loss can come from. */
export interface Measure<Name extends string = string> {
  /** A chance happens on some layouts and not on others. An amount is counted on each. */
  readonly kind: 'chance' | 'amount';
  readonly of: Name;
  /** The points of lead that one more of it gains. */
  readonly worth: number;
  readonly read: Gauge;
  /** True if the card settles it, however the hidden cards lie. */
  isSettledBy?(card: Card): boolean;
}

/** A position in which one choice follows an idea, and another goes against it. */
export interface Pattern<Chosen, Idea extends string = string, Saying extends string = string> {
  readonly idea: Idea;
  readonly saying: Saying;
  /** Whether all that the saying claims can be seen from the seat. */
  shows(better: Chosen, worse: Chosen): boolean;
  /** The suit that the saying names, if it names one. */
  suitOf?(better: Chosen, worse: Chosen): Suit | undefined;
  /** The part of the lead, in points, that the idea is about. */
  readonly gain: Gauge;
  /** What the saying promises of the better choice, and the least chance that makes it true. */
  readonly promise?: readonly [happens: Gauge, chance: number];
  /** Whether it explains a gain in the deal, which is the default, or in the match. */
  readonly serves?: 'match' | 'both';
  /** What else must come about more often, if the idea is what gains it. */
  sign?(ending: Ending, suit: Suit | undefined): number | boolean;
}

/** What happens, in two parts. "Always" and "never" stand between them, and "3 times in 10" after. */
export type ChanceClause = readonly [before: string, after: string];

type AmountClause = (figure: string) => string;

/** Stored reviews hold these names, so none may change its meaning or be taken away. */
export interface CoachWords {
  /** "Pass …", or whatever is done before play. */
  swap(cards: string): string;
  readonly chances: Readonly<Record<string, ChanceClause>>;
  /** Of the best choice, and more shortly of its rival. */
  readonly amounts: Readonly<Record<string, readonly [AmountClause, AmountClause]>>;
  /** In the order that they are best learnt in. */
  readonly ideas: Readonly<Record<string, { readonly name: string; readonly about: string }>>;
  /** None names the better card, so that it can be asked for. */
  readonly sayings: Readonly<Record<string, string | ((suit: string) => string)>>;
}

export interface CoachedGame<T extends GameTypes = GameTypes> {
  /** A smaller loss is no mistake, however sure. */
  readonly leastMistake: number;
  wantsTricks(request: Request<T>): boolean;
  /** The cards that the seat has laid aside. */
  outOfPlay?(request: Request<T>): readonly Card[];
  /** The chance of winning the match after a deal's points, if the request has the totals. */
  winChance(request: Request<T>): Goal | null;
  measures(outlook: SeatOutlook<T>): readonly Measure[];
  /** The first that fits is named, so the most telling come first. */
  playPatterns(outlook: SeatOutlook<T>): readonly Pattern<Card>[];
  swapPatterns(outlook: SeatOutlook<T>): readonly Pattern<readonly Card[]>[];
  /** An idea that looks like a mistake, so that a hint must name it, with the measure of it. */
  readonly bold?: { readonly idea: string; readonly measure: string };
  readonly words: Translated<CoachWords>;
  /** For each idea, a deal link that opens just before a choice that misses it. */
  readonly examples: Readonly<Record<string, string>>;
  /** A card that is always good to play on another's trick, and how to say so. */
  readonly dreaded?: { readonly card: Card; readonly shed: Translated<string> };
}
