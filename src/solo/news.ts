// What the worker tells the screens.

import type { Level } from '../engine/bot.ts';
import type { Challenge, Effort, Sender } from '../links/content.ts';
import type { Snapshot } from '../table/snapshot.ts';
import type { TableTerms } from '../table/state.ts';

/** "Play from here": another line of play in a finished deal. */
export interface LineOrigin {
  readonly kind: 'line';
  /** The path of the replay, at the moment where the line begins. */
  readonly replay: string;
  /** What the deal gave when it was first played, by seat. */
  readonly points: readonly number[];
  /** Whose seat the person has taken, if it is not their own. */
  readonly inSeatOf?: string | undefined;
}

/** What a match that was not shuffled afresh is compared with at its end. */
export type Origin = LineOrigin | { readonly kind: 'same-cards'; readonly sender: Sender };

interface Showing {
  readonly snapshot: Snapshot;
  readonly saved: boolean;
  readonly origin: Origin | null;
  readonly terms: TableTerms;
}

/** A "same cards" link, without its cards. */
export interface Invitation extends Omit<Challenge, 'setups'> {
  /** The match that this link has started here. */
  readonly begun: { readonly id: string; readonly finished: boolean } | null;
  /** How it went the first time that these deals were played to the end in this browser. */
  readonly own: Effort | null;
  /** A match here could have made this very link, so it may be the reader's own. */
  readonly mayBeOwn: boolean;
}

/** How far this browser has come with a deal of the day. */
export interface DailyTries {
  /** The earliest, once it is over. */
  readonly first: (Effort & { readonly id: string }) | null;
  readonly openId: string | null;
}

export interface LevelStep {
  readonly from: Level;
  readonly to: Level;
  readonly isUp: boolean;
}

export type SoloProblem = 'no-match' | 'newer-match' | 'damaged-match' | 'unreadable' | 'crash';

export type SoloNews = Showing | { readonly problem: SoloProblem };

export interface OpenMatch {
  readonly id: string;
  readonly terms: TableTerms;
  readonly playedAt: number;
  readonly dealIndex: number;
  readonly totals: readonly number[];
  readonly origin: Origin | null;
  /** False if the match would be lost with this page. */
  readonly saved: boolean;
}
