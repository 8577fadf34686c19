import type { Seat } from '../engine/seats.ts';
import type { TableTerms } from './state.ts';

/** The finished deals of a solo or online match, as one of its players keeps them. */
export interface PlayedMatch {
  readonly id: string;
  readonly terms: TableTerms;
  readonly seat: Seat;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** Deal records, in the order played. */
  readonly records: readonly object[];
  readonly finished: boolean;
  /** True if an undo or a hint was used. */
  readonly assisted: boolean;
}
