import type { Card, Suit } from '../../cards/card.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import type { Scene } from '../table/scene.ts';

type Nothing = Record<never, never>;

/** A seat that has none of the suit led. */
export interface Lack {
  readonly seat: Seat;
  readonly led: Suit;
}

/** The ideas, each with the facts of the table that its sentences mention. */
export interface Facts {
  follow: { readonly led: Suit };
  trick: Play;
  hint: Nothing;

  penalties: Nothing;
  pass: { readonly to: Seat };
  firstTrick: { readonly seat: Seat };
  heartsClosed: { readonly seat: Seat };
  discard: Lack;
  heartsOpened: { readonly seat: Seat };
  queen: { readonly seat: Seat };
  /** Who has taken every point so far, if one player has. */
  moon: { readonly seat: Seat | null };

  evenShare: Nothing;
  cut: { readonly card: Card };
  modes: Nothing;
  trumps: { readonly card: Card; readonly trump: Suit };
  stock: Nothing;
  exchange: { readonly before: Seat; readonly leftOver: number; readonly limit: number };
  mayTrump: Lack;
  trumpWins: Play;
  mark: { readonly seat: Seat };
}

export type IdeaName = keyof Facts;

/** What is ringed on the table while an idea is read. */
type Target = 'penalty-cards' | 'facts' | 'tallies' | 'cut' | 'stock' | 'hint';

interface Heading<Name extends IdeaName> {
  readonly name: Name;
  /** A task comes on the learner's turn and stays until they move. Any other idea holds play. */
  readonly isTask?: true;
  readonly target?: Target;
}

/** A moment for an idea. Where an idea has several, the first to come tells it. */
export type Cue<Name extends IdeaName = IdeaName> = {
  [Each in Name]: Heading<Each> & {
    /** Null unless the idea is true of this scene. */
    factsOf(scene: Scene): Facts[Each] | null;
  };
}[Name];

export interface Idea<Name extends IdeaName = IdeaName> extends Heading<Name> {
  readonly facts: Facts[Name];
}
