import type { Card, Suit } from '../cards/card.ts';

// These shapes are promised to outside programs. They are written out here, and not derived from
// the engine's own, so that no change to the engine can alter them unnoticed.

/** The name of a game. */
export type GameId = 'hearts' | 'sproyte';

/** A game's house rules, with every option filled in. */
export type Rules<Game extends GameId = GameId> = {
  hearts: {
    readonly target: number;
    readonly queenBreaksHearts: boolean;
    readonly pointsOnFirstTrick: boolean;
    readonly jackOfDiamonds: boolean;
    readonly moon: 'add' | 'subtract';
    readonly tie: 'share' | 'play-on';
  };
  sproyte: {
    readonly rounds: number;
    readonly minusPoints: boolean;
    readonly aceLowInNullo: boolean;
    readonly tie: 'share' | 'play-on';
  };
}[Game];

/** How well a bot plays. */
export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** One card played. Seats count from 0 in playing order. */
export interface Play {
  readonly seat: number;
  readonly card: Card;
}

/** One card to play, or the cards to pass or exchange. */
export type Move = { readonly card: Card } | { readonly cards: readonly Card[] };

interface Seen<Game extends GameId> {
  readonly game: Game;
  readonly rules: Rules<Game>;
  readonly seat: number;
  /** The cards held now. */
  readonly hand: readonly Card[];
  /** This deal's plays so far. */
  readonly plays: readonly Play[];
}

interface HeartsView extends Seen<'hearts'> {
  readonly pass: 'left' | 'right' | 'across' | 'none';
  /** Null until the seat has passed. */
  readonly passed: readonly Card[] | null;
  /** Null until all four have passed. */
  readonly received: readonly Card[] | null;
}

interface SproyteView extends Seen<'sproyte'> {
  readonly dealer: number;
  /** The card that set the mode and the trumps. */
  readonly cut: Card;
  /** How many cards each seat exchanged; null until it has. */
  readonly exchanged: readonly (number | null)[];
  /** The seat's own discards. */
  readonly discards: readonly Card[];
  /** What the seat drew. A request from elsewhere may leave it out. */
  readonly drawn?: readonly Card[];
}

/** All that one seat may know of a deal. */
export type View<Game extends GameId = GameId> = { hearts: HeartsView; sproyte: SproyteView }[Game];

/** A seat's view and what it is asked: a request of the bot protocol. */
export type MoveRequest<Game extends GameId = GameId> = View<Game> & {
  /** The cards that may be played; for a pass or an exchange, the whole hand. */
  readonly legal: readonly Card[];
  /** With these, a bot plays to win the match and not just the deal. */
  readonly totals?: readonly number[];
  /** Deals to come after this one, where the rules tell. */
  readonly dealsLeft?: number;
} & (
    | { readonly ask: 'play' }
    | { readonly ask: 'pass' }
    | { readonly ask: 'exchange'; readonly limit: number }
  );

interface Recorded<Game extends GameId> {
  readonly version: number;
  readonly id?: string | number;
  readonly game: Game;
  readonly rules: Rules<Game>;
  /** By seat, as dealt. */
  readonly hands: readonly (readonly Card[])[];
  readonly plays: readonly Play[];
}

interface HeartsRecord extends Recorded<'hearts'> {
  readonly pass: HeartsView['pass'];
  /** By the seat that passed them; null in a deal without a pass. */
  readonly passes: readonly (readonly Card[])[] | null;
}

interface SproyteRecord extends Recorded<'sproyte'> {
  readonly dealer: number;
  readonly cut: Card;
  /** Top first. */
  readonly stock: readonly Card[];
  /** In turn. */
  readonly exchanges: readonly { readonly seat: number; readonly discards: readonly Card[] }[];
}

/** A finished deal, with every hand. As JSON, it is one line of a record file. */
export type DealRecord<Game extends GameId = GameId> = {
  hearts: HeartsRecord;
  sproyte: SproyteRecord;
}[Game];

/** A move or a record that was not accepted. */
export interface Refused {
  readonly ok: false;
  readonly error: {
    /** Such as `must-follow-suit`. Later versions may add codes, but change none. */
    readonly code: string;
    /** The cause in English, for people. */
    readonly message: string;
    /** In a record, the play at fault, counted from 0. */
    readonly play?: number;
  };
}

interface Scored<Game extends GameId> {
  readonly ok: true;
  readonly game: Game;
  /** The cards that could be played, before each play. */
  readonly legal: readonly (readonly Card[])[];
  /** By seat. */
  readonly points: readonly number[];
}

interface HeartsScore extends Scored<'hearts'> {
  readonly pass: HeartsView['pass'];
  /** The seat that shot the moon. */
  readonly moon: number | null;
}

interface SproyteScore extends Scored<'sproyte'> {
  readonly mode: 'nullo' | 'trumf' | 'grand';
  readonly trump: Suit | null;
  /** The most that each could have exchanged, in turn. */
  readonly limits: readonly number[];
  /** By seat. */
  readonly tricks: readonly number[];
}

/** A record's score, or why it was refused. `id` is the record's own. */
export type ReplayResult = { readonly id?: string | number } & (
  | HeartsScore
  | SproyteScore
  | Refused
);
