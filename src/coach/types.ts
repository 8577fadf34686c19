// What the coach tells. All of it is plain data, and can cross to and from a worker.
import type { Card, Suit } from '../cards/card.ts';
import type { Choice, Request, Turn } from '../engine/game.ts';
import type { Measure } from '../games/common/coach.ts';

/** Of the form in which reviews are stored. Version 1 lacks the ideas, and the others' part. */
export const REVIEW_VERSION = 2;

export function isReadableVersion(version: number | undefined): boolean {
  return version !== undefined && version >= 1 && version <= REVIEW_VERSION;
}

/** The measure of a finding that is about the whole match. */
export const WINS_MATCH = 'wins-match';

/** How the match stood when a deal began. */
export type MatchStanding = Pick<Request, 'totals' | 'dealsLeft'>;

/** A decision that has been made, as the coach is told of it. */
export interface PastDecision {
  readonly request: Request;
  readonly chosen: Choice;
  /** The seat went on to shoot the moon, so its choice is judged as a try for it. */
  readonly shotMoon: boolean;
}

/** The named idea behind a choice. */
export interface NamedIdea {
  readonly code: string;
  /** Which of the idea's sentences fits the position. */
  readonly saying: string;
  readonly suit?: Suit | undefined;
}

/** What the seat can see for itself about the best choice. */
export type Fact =
  | { readonly kind: 'only-card' | 'all-alike' }
  | { readonly kind: 'sheds-dreaded' }
  | { readonly kind: 'ducks'; readonly under: Card }
  | { readonly kind: 'sure-trick' }
  | { readonly kind: 'empties-suit'; readonly suit: Suit };

/** What the search found for the best choice, and for a rival. */
export interface Finding {
  readonly kind: Measure['kind'];
  /** One of the game's measures, `wins-match`, or `lead` where none explains the loss. */
  readonly of: string;
  readonly rival: Choice;
  readonly best: number;
  readonly other: number;
  /** Which of the two hold however the hidden cards lie. */
  readonly certain?: readonly ('best' | 'other')[] | undefined;
}

/** `even`: no choice that was tried is clearly worse than the best. */
export type Reason = Fact | Finding | { readonly kind: 'even' };

export interface Alternative {
  readonly choice: Choice;
  /** Other cards that touch this one in rank, and so do the same. */
  readonly alike: readonly Card[];
  /** The seat's expected points in this deal, and the mean of the others'. */
  readonly points: number;
  readonly othersPoints: number;
  /** False if its loss is within the search's noise, or too small to matter. */
  readonly clearlyWorse: boolean;
}

export interface Hint {
  /** Best first. */
  readonly alternatives: readonly Alternative[];
  readonly reason: Reason;
  readonly idea: NamedIdea | null;
}

export interface Rating {
  readonly ask: Turn['ask'];
  /** How many cards had been played in the deal. Absent for a pass or an exchange. */
  readonly play?: number;
  readonly chosen: Choice;
  readonly best: Choice;
  /** 0 or more, with its standard error. */
  readonly loss: number;
  readonly error: number;
  /** Why `best` is better. Null unless the choice was a mistake. */
  readonly mistake: Reason | null;
  /** Only of a mistake. */
  readonly idea?: NamedIdea | null | undefined;
  /** Of a mistake that costs the match more than the deal: the loss that would be as grave. */
  readonly weight?: number | undefined;
}

export function weightOf({ weight, loss }: Rating): number {
  return weight ?? loss;
}

/** In points ahead of the table's mean, so more is better in every game. */
export interface Account {
  /** The sum of `hand`, `play` and `luck`. */
  readonly result: number;
  /** What the hand was worth when dealt. */
  readonly hand: number;
  /** Less the seat's losses: 0 or below. */
  readonly play: number;
  /** How the hidden cards lay, and what the others did with them. */
  readonly luck: number;
  /** The part of `luck` that the others gave away: 0 or more. */
  readonly others?: number | undefined;
}

export interface DealReview {
  readonly decisions: readonly Rating[];
  readonly account: Account;
}
