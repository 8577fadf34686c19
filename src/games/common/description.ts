// What every part of Stikk knows of a game. The other parts load apart, each by a list of its own.

import type { DigitReader, DigitWriter } from '../../engine/digits.ts';
import type { Game, GameTypes, Scores, View } from '../../engine/game.ts';
import type { Knowledge } from '../../engine/plausible.ts';
import type { RecordFormat } from '../../engine/record.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Translated } from '../../words/language.ts';

export interface GameWords<T extends GameTypes = GameTypes> {
  readonly name: string;
  /** What each `mode` of a `DealLine` is called, in a game that has them. */
  readonly modes?: Readonly<Record<string, string>>;
  /** Why a card may not be played, in one sentence. */
  readonly breaches: Record<Exclude<T['breach'], 'must-follow-suit'>, string>;
}

/** One deal as a club keeps it. Its lists are by seat, and its fields are stored for good. */
export interface DealLine {
  readonly points: readonly number[];
  /** The seat that shot the moon. */
  readonly moon?: number;
  readonly mode?: string;
  readonly tricks?: readonly number[];
  /** The seat that sat out, and has no points. */
  readonly out?: number;
}

/** What the players tell of a deal beside the counts, such as who took a card. Null is "not said". */
export type Marks = Readonly<Record<string, Seat | string | null>>;

/** How a deal with real cards is scored. */
export interface PadRules<Rules = GameTypes['rules'], Own extends Marks = Marks> {
  /** How many may sit round the table. */
  readonly players: readonly number[];
  /** What the players' counts must add up to. */
  readonly whole: number;
  /** What each mark may be. */
  readonly marks: Readonly<Record<keyof Own, 'seat' | readonly string[]>>;
  readonly hasDealer: boolean;
  /** Who takes no part in a deal, where there are more players than hands. */
  sitsOut?(dealer: Seat, players: number): Seat | undefined;
  reachedEnd(rules: Rules, scores: Scores, players: number): boolean;
  /** Gets the counts of those who took part. Gives the deal's line, or the mark that is missing. */
  score(rules: Rules, counts: readonly number[], marks: Own): DealLine | string;
  /** Whether a stored deal could have happened, under any of the house rules. */
  isPossible(line: DealLine): boolean;
}

export interface GameDescription<T extends GameTypes = GameTypes> extends Game<T> {
  /** What people call it, in lower case. */
  readonly spellings: readonly string[];
  readonly words: Translated<GameWords<T>>;
  readonly hasExpert: boolean;
  /** A coach needs an expert. */
  readonly hasCoach: boolean;
  readonly hasMoons?: boolean;
  /** The numbers among the house rules that make a match of about three deals. */
  readonly shortMatch?: Partial<T['rules']>;
  readonly pad?: PadRules<T['rules']>;
  /** What a club keeps of a deal, where that is more than the points. */
  lineOf?(outcome: T['outcome']): DealLine;
}

/** How a game's deals are stored and sent. Once released, none of it may change its meaning. */
export interface GameFormats<T extends GameTypes = GameTypes> {
  readonly record: RecordFormat<T>;
  /** Reads the fields of a bot's request that are the game's own. Throws `Malformed`. */
  request(input: unknown, common: View<T['id'], T['rules']>): Knowledge<T>;
  /** A shuffle in a link. */
  writeSetup(digits: DigitWriter, setup: T['setup']): void;
  readSetup(digits: DigitReader): T['setup'];
}
