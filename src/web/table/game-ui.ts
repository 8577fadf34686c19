import type { ReactNode } from 'react';
import type { Card } from '../../cards/card.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Play } from '../../engine/trick.ts';
import type { Snapshot } from '../../table/snapshot.ts';
import type { Flight, Spot } from './motion.ts';
import type { Voice } from './voice.ts';

/** How a pass or an exchange stands. */
export interface Swap {
  readonly prompt: string;
  readonly button: string;
  readonly most: number;
  readonly ready: boolean;
  /** True once the button is the likely next step. */
  readonly urged: boolean;
}

/** What one game adds to the common table. */
export interface GameUi<T extends GameTypes = GameTypes> {
  dealer(snapshot: Snapshot<T>): Seat;
  /** True until all have passed or exchanged. */
  isSwapping(snapshot: Snapshot<T>): boolean;
  swap(snapshot: Snapshot<T>, chosen: number, voice: Voice): Swap;
  /** The cards that the seat got by swapping, and from where. */
  gained(snapshot: Snapshot<T>): { readonly cards: readonly Card[]; readonly from: Spot };
  swapFlights(snapshot: Snapshot<T>, seat: Seat, count: number): Flight[];
  /** What is worth telling of a new deal or a swap that just happened. */
  news(snapshot: Snapshot<T>, voice: Voice): string | null;
  /** What the sighted see on the table after this event, in words for a screen reader. */
  aloud(snapshot: Snapshot<T>, voice: Voice): string | null;
  trickNote?(snapshot: Snapshot<T>, trick: readonly Play[], voice: Voice): string | null;
  goal(rules: T['rules'], voice: Voice): string;

  /** The state of the deal, as `Fact` items. */
  facts(snapshot: Snapshot<T>, voice: Voice): ReactNode;
  /** What lies in the middle while cards are swapped. */
  centre(snapshot: Snapshot<T>, voice: Voice): ReactNode;
  /** What a seat has taken in this deal. */
  tally(snapshot: Snapshot<T>, seat: Seat, gathered: readonly Play[], voice: Voice): ReactNode;
  /** What sets a deal apart on the score sheet. */
  dealMark(outcome: T['outcome'], voice: Voice): ReactNode;
  pointsNote(outcome: T['outcome'], seat: Seat, voice: Voice): ReactNode;
  /** Shown above the score sheet after a remarkable deal. */
  event?(outcome: T['outcome'], voice: Voice): ReactNode;
}
