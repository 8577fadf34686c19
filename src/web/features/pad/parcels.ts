// Finished matches on their way to a club. Every screen loads this, so it imports little.
import { computed } from 'nanostores';
import type { Naming } from '../../../club/members.ts';
import type { LedgerEntry } from '../../../club/protocol.ts';
import type { MatchResult } from '../../../club/result.ts';
import { localStore, versioned } from '../../platform/local-store.ts';
import type { ClubFailure } from '../club/data/access.ts';

const STATES = ['waiting', 'refused', 'sent'] as const;

export interface Parcel {
  readonly club: string;
  readonly clubName: string;
  readonly result: MatchResult;
  readonly members?: readonly Naming[];
  /** As in the command. Absent once the players have said that this is another match. */
  readonly ifSame?: 'ask' | number;
  /** The club's result that may be this match. */
  readonly twin?: LedgerEntry;
  /** It arrived, and the club had all of it already. */
  readonly changedNothing?: boolean;
  /** In milliseconds since 1970. */
  readonly postedAt: number;
  readonly state: (typeof STATES)[number];
  /** Of the latest try; null before the first has ended. */
  readonly failure: ClubFailure | null;
}

/** The club checks the result. */
function readParcel(stored: unknown): Parcel | null {
  const parcel = stored as Parcel | undefined;
  const named = typeof parcel?.club === 'string' && typeof parcel.clubName === 'string';
  return named && STATES.includes(parcel.state) ? parcel : null;
}

/** By the id of the pad, which is also the request's: every try from every tab is the same one. */
export const parcels = localStore('stikk.outbox.', versioned(1, 'value', readParcel));

/** Results that were sent off and have not arrived, the refused ones included. */
export const waitingResults = computed(
  parcels.records,
  (all) => [...all.values()].filter(({ value }) => value && value.state !== 'sent').length,
);
