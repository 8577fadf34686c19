// A whole club as plain JSON: what each request did, from the first. It only ever grows. A device
// stores it, a saved copy holds it, and a server takes it in.

import type { Deed } from '../protocol.ts';
import type { MemberShift, StoredResult } from './ledger.ts';

export const LOG_VERSION = 1;

/** What a change wrote. What it replaced follows from the changes before it. */
export interface LoggedDeed extends Pick<MemberShift, 'formers'> {
  readonly deed: Deed;
  readonly enrolled: readonly { readonly id: number; readonly name: string }[];
  readonly slots: readonly { readonly id: number; readonly result: StoredResult | null }[];
  readonly label?: { readonly id: number; readonly name: string; readonly into: number | null };
}

/** Takes back the deed with this origin if it stands, and else does it again. */
interface LoggedUndo {
  readonly undo: number;
}

export type LoggedChange = LoggedDeed | LoggedUndo;

export interface LogEntry {
  readonly request: string;
  /** An ISO 8601 moment. */
  readonly at: string;
  /** As in its receipt. */
  readonly count: number;
  /** None if there was nothing to change, and several if an undo took others along. */
  readonly changes: readonly LoggedChange[];
}

export interface ClubLog {
  readonly version: typeof LOG_VERSION;
  /** The name that the club began with. */
  readonly name: string;
  readonly entries: readonly LogEntry[];
}

/** What a server says of the logs that it takes in. */
export interface ArrivalTerms {
  /** The latest that it reads. */
  readonly ledgerVersion: number;
  readonly mostBytes: number;
}
