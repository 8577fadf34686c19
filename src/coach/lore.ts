// What the coach looks for in each game.
import type { Request } from '../engine/game.ts';
import type { Seat } from '../engine/seats.ts';
import type { Position } from '../search/position.ts';
import type { Amount, Chance } from './types.ts';

/** How one layout was played out. */
export interface Ending {
  readonly seat: Seat;
  readonly position: Position;
  readonly points: Float64Array;
  /** Of the trick that the decision belongs to. */
  readonly tookTrick: boolean;
  readonly wasTrumped: boolean;
}

export type Measure = {
  /** Roughly the points that one more of it gains, to judge whether it explains a loss. */
  readonly worth: number;
  read(ending: Ending): number | boolean;
} & (
  | { readonly kind: 'chance'; readonly of: Chance }
  | { readonly kind: 'amount'; readonly of: Amount }
);

export interface Lore {
  /** A smaller loss is no mistake, however sure. */
  readonly leastMistake: number;
  wantsTricks(request: Request): boolean;
  /** The most telling first. */
  measures(request: Request): readonly Measure[];
}
