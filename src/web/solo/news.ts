// What the worker tells the screens.
import type { Snapshot } from '../../table/snapshot.ts';
import type { TableTerms } from '../../table/state.ts';

export type SoloProblem = 'no-match' | 'newer-match' | 'damaged-match' | 'unreadable' | 'crash';

export type SoloNews =
  { readonly snapshot: Snapshot; readonly saved: boolean } | { readonly problem: SoloProblem };

export interface OpenMatch {
  readonly id: string;
  readonly terms: TableTerms;
  readonly playedAt: number;
  readonly dealIndex: number;
  readonly totals: readonly number[];
  /** False if the match would be lost with this page. */
  readonly saved: boolean;
}
