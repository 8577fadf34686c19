// What the coach looks for in each game.

import type { Card } from '../../cards/card.ts';
import type { Request } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Position } from '../../search/position.ts';
import type { Translated } from '../../words/language.ts';

/** How one layout was played out. */
export interface Ending {
  readonly seat: Seat;
  readonly position: Position;
  readonly points: Float64Array;
  /** Of the trick that the decision belongs to. */
  readonly tookTrick: boolean;
  readonly wasTrumped: boolean;
}

export interface Measure<Name extends string = string> {
  /** A chance happens on some layouts and not on others. An amount is counted on each. */
  readonly kind: 'chance' | 'amount';
  /** Stored reviews hold this name. */
  readonly of: Name;
  /** Roughly the points that one more of it gains, to judge whether it explains a loss. */
  readonly worth: number;
  read(ending: Ending): number | boolean;
}

type Clause = (figure: string) => string;

interface CoachWords<Name extends string> {
  /** "If you pass …", or whatever is done before play. */
  ifSwap?(cards: string): string;
  /** What follows from the best choice, and from its rival, if that is more than "it happens". */
  readonly clauses: Readonly<Record<Name, readonly [Clause, Clause?]>>;
}

export interface CoachedGame<Name extends string = string> {
  /** A smaller loss is no mistake, however sure. */
  readonly leastMistake: number;
  wantsTricks(request: Request): boolean;
  /** The most telling first. */
  measures(request: Request): readonly Measure<Name>[];
  readonly words: Translated<CoachWords<Name>>;
  /** A card that is always good to play on another's trick, and how to say so. */
  readonly dreaded?: { readonly card: Card; readonly shed: Translated<string> };
}
