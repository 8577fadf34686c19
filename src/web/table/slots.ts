// What the features may add to the table.
import type { ReactNode } from 'react';
import type { Card } from '../../cards/card.ts';
import type { Choice } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';

/** A move that the table has not shown yet. */
export interface SentMove {
  readonly choice: Choice;
  /** For the status line, once the move is slow to arrive. */
  readonly note: string | null;
}

/** What a table with other people adds to the screen. */
export interface OnlineSlots {
  /** Stands first in the browser's tab. */
  readonly call: string | null;
  /** Takes the place of undo. */
  readonly tool: ReactNode;
  /** Takes the place of a spectator's hand. */
  readonly gallery: ReactNode;
  /** Takes the place of the status line. */
  readonly note: ReactNode;
  /** Stands on the sheet that ends a deal, which covers the table. */
  readonly onSheet: ReactNode;
  /** True while a dialog is open, for which that sheet waits. */
  readonly hasDialog: boolean;
  /** At a slow table, nobody stays to see a claim played out. */
  readonly isSlow: boolean;
  /** Takes the place of the setting for forced cards, which here belongs to the seat. */
  readonly forcedSetting: ReactNode;
  readonly sent: SentMove | null;
  bySeat(seat: Seat): ReactNode;
}

/** What a deal for practice adds to the screen. It ends in its own way, with no score sheet. */
export interface PracticeSlots {
  /** Takes the place of the deal's number. */
  readonly subtitle: string;
  /** Stands beside the menu. */
  readonly tool: ReactNode;
  /** The idea being read, if any. */
  readonly note: ReactNode;
  /** True while no card can be chosen, until the idea has been read. */
  readonly holdsPlay: boolean;
  /** The cards of a puzzle's answer, once it is shown. */
  readonly answer?: readonly Card[] | null;
}

/** What the coach adds to the screen. */
export interface HintSlots {
  readonly available: boolean;
  /** What the table should show and mark. */
  readonly note: ReactNode;
  /** A new list each time that the hint is asked for. */
  readonly cards: readonly Card[] | null;
  /** For the status line, while there is no advice to show. */
  readonly remark: string | null;
  ask(): void;
}
