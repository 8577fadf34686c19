import type { Card } from '../cards/card.ts';
import type { Random } from '../cards/random.ts';
import type { Options, TieRule } from './options.ts';
import type { Result } from './refusal.ts';
import type { Seat } from './seats.ts';
import type { Play, Ranking } from './trick.ts';

/** One card to play, or the cards to pass or exchange. */
export type Choice = { readonly card: Card } | { readonly cards: readonly Card[] };
export type Action = Choice & { readonly seat: Seat };

/** What a seat is asked. For a pass or an exchange, `legal` is the whole hand. */
export type Turn = { readonly legal: readonly Card[] } & (
  | { readonly ask: 'play' }
  | { readonly ask: 'pass' }
  | { readonly ask: 'exchange'; readonly limit: number }
);

/** The outcome of a shuffle: all the chance that a deal holds. */
export interface Setup {
  readonly hands: readonly (readonly Card[])[];
}

/** A deal in progress, hidden cards included. It never leaves the table. */
export interface Deal<Rules, DealSetup> {
  readonly rules: Rules;
  readonly setup: DealSetup;
  /** The cards held now, sorted. */
  readonly hands: readonly (readonly Card[])[];
  readonly plays: readonly Play[];
}

/** All that one seat may know of a deal. */
export interface View<Id, Rules> {
  readonly game: Id;
  readonly rules: Rules;
  readonly seat: Seat;
  readonly hand: readonly Card[];
  readonly plays: readonly Play[];
}

/** What everyone knows of a finished deal: its line on the score sheet. */
export interface Outcome {
  readonly points: readonly number[];
}

interface CommonRules {
  readonly tie: TieRule;
}

/** The types that belong together in one game. */
export interface GameTypes {
  id: string;
  rules: CommonRules;
  setup: Setup;
  deal: Deal<CommonRules, Setup>;
  view: View<string, CommonRules>;
  outcome: Outcome;
  /** The codes of the rules that can forbid a card. */
  breach: string;
}

/** The points of each finished deal, by seat. */
export type Scores = readonly (readonly number[])[];

/** A game's rules as pure functions. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: T['id'];
  readonly seats: number;
  readonly handSize: number;
  readonly lowestWins: boolean;
  readonly options: Options<T['rules']>;

  /** Shuffles for the deal after `previous`, or for the first deal of a match. */
  shuffle(previous: T['setup'] | null, random: Random): T['setup'];
  start(rules: T['rules'], setup: T['setup']): T['deal'];
  /** The seats that may act now; none when the deal is over. */
  toAct(deal: T['deal']): Seat[];
  /** What a seat in `toAct` is asked. */
  turn(view: T['view']): Turn;
  apply(deal: T['deal'], action: Action): Result<T['deal']>;
  view(deal: T['deal'], seat: Seat): T['view'];
  /** What everyone at the table knows, as seen from seat 0 but with none of its cards. */
  publicView(deal: T['deal']): T['view'];
  ranking(view: T['view']): Ranking;
  /** The rule that forbids playing a held card now, if any. */
  ruleAgainst(view: T['view'], card: Card): T['breach'] | null;
  /** True when the cards still to be played cannot change the points. */
  isDecided(deal: T['deal']): boolean;
  outcome(deal: T['deal']): T['outcome'];
  /** True when the match would end after these deals, were there no tie to play off. */
  reachedEnd(rules: T['rules'], scores: Scores): boolean;
  /** Deals to come after the one being played, where the rules tell. */
  dealsLeft(rules: T['rules'], dealsPlayed: number): number | null;
}

/** A seat's view and its turn: the bot protocol's request. */
export type Request<T extends GameTypes = GameTypes> = T['view'] &
  Turn & {
    readonly totals?: readonly number[];
    readonly dealsLeft?: number;
  };
