import type { ReactNode } from 'react';
import type { Choice } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';

/** A move that the table has not shown yet. */
export interface SentMove {
  readonly choice: Choice;
  /** For the status line, once the move is slow to arrive. */
  readonly note: string | null;
}

/** What a table with other people adds to the screen. */
export interface Company {
  /** Stands first in the browser's tab. */
  readonly call: string | null;
  /** Takes the place of undo. */
  readonly tool: ReactNode;
  /** Takes the place of a spectator's hand. */
  readonly gallery: ReactNode;
  /** Stands on the sheet that ends a deal, which covers the table. */
  readonly onSheet: ReactNode;
  /** True while a dialog is open, for which that sheet waits. */
  readonly hasDialog: boolean;
  readonly sent: SentMove | null;
  bySeat(seat: Seat): ReactNode;
}
