// What a game gives the expert and its training.
import type { Random } from '../../cards/random.ts';
import type { GameTypes, Request } from '../../engine/game.ts';
import type { Ranking } from '../../engine/trick.ts';
import type { PackedNet } from '../../net/weights.ts';
import type { Code } from '../codes.ts';
import type { Dice } from '../dice.ts';
import type { Goal, Sign } from '../goal.ts';
import type { Odds } from '../odds.ts';
import type { Position, QuickPlayer } from '../position.ts';
import type { Evidence } from './belief.ts';
import type { Playout } from './playout.ts';

export interface TrainingDeal {
  readonly playout: Playout;
  /** The move that `medium` would make, in the playout or a copy of it. */
  byThumb(playout: Playout): Code;
}

/** What training needs to know of a game. */
export interface Subject {
  readonly sign: Sign;
  readonly hasMoon: boolean;
  /** How many deals the shipped weights were trained on. */
  readonly deals: number;
  /** About how far a seat's lead swings in a deal, in points. */
  readonly spread: number;
  /** A new deal. Each house rule is changed in this share of them. */
  deal(random: Random, changedPercent: number): TrainingDeal;
}

export interface Weights {
  readonly policy: PackedNet;
  readonly belief: PackedNet;
}

/** How much the expert does. A budget is in cards played out, which keeps its time even. */
export interface SearchEffort {
  readonly play: number;
  readonly swap: number;
  readonly guesses: boolean;
  readonly solves: boolean;
  /** In so many layouts of a hundred, the others play by `medium`'s rules of thumb. */
  readonly thumbPercent: number;
}

export type Clues = Evidence & { readonly odds: Odds };

/** What the expert needs to know of a game. */
export interface ExpertGame<T extends GameTypes = GameTypes> extends Subject {
  fetchWeights(): Promise<{ default: Weights }>;
  readonly effort: SearchEffort;
  ranking(request: Request<T>): Ranking;
  goalOf(request: Request<T>): Goal;
  /** `medium`'s play. */
  thumbPlayer(request: Request<T>): QuickPlayer;
  /** For a play. The hidden cards lie aside, and the odds hold only what is certain. */
  evidenceOf(request: Request<T>): Clues;
  /** The legal cards, or at least those among `cards`, that are no plain fault. */
  soundCards(request: Request<T>, known: Position, cards: readonly Code[]): Code[];
  /** For a pass or an exchange: the deal from its start, with the hidden cards dealt at random. */
  dealtAround(request: Request<T>, dice: Dice): Playout;
}
