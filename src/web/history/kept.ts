// What the history keeps.
import type { PlayedMatch } from '../../coach/played-match.ts';
import type { Account, Rating } from '../../coach/types.ts';
import type { Seat } from '../../engine/seats.ts';
import type { GameId } from '../../games/list.ts';
import type { StoodIn } from '../../online/protocol.ts';
import type { Player } from '../../table/state.ts';

export interface KeptMatch extends PlayedMatch {
  /** The decisions that a bot made for this seat at an online table. */
  readonly stoodIn?: readonly StoodIn[];
}

/** What the review of one deal holds against the person. */
export interface DealFindings {
  /** Of the record, as a match that could not be stored may be played on differently. */
  readonly fingerprint: number;
  readonly mistakes: readonly Rating[];
  /** Its `play` is the person's own. */
  readonly account: Account;
  /** The rest of the result: 0 or below, and null unless a bot stood in. */
  readonly standIn: number | null;
}

export interface KeptReview {
  /** Of the coach that made it. */
  readonly version: number;
  /** From the first deal on, as far as the review has come. */
  readonly deals: readonly DealFindings[];
}

/** The sum of a whole review, over the deals where no bot stood in. */
export interface Loss {
  readonly version: number;
  readonly points: number;
  readonly deals: number;
}

/** All that the history's page needs of a match, so that drawing it replays no record. */
export interface Entry {
  readonly id: string;
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly seat: Seat;
  readonly playedAt: number;
  readonly online: boolean;
  readonly assisted: boolean;
  readonly deals: number;
  readonly totals: readonly number[];
  /** A shared win counts. */
  readonly won: boolean;
  readonly moons: number;
  readonly loss: Loss | null;
}

export interface Filed {
  readonly match: KeptMatch;
  readonly entry: Entry;
}

/** `newer`: a later version of Stikk has stored the history, which is then left untouched. */
export type Keeping = 'kept' | 'refused' | 'newer';
