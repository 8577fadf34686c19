import type { ClubData, Command, Deed, Receipt } from '../../club/protocol.ts';
import type { MatchResult } from '../../club/result.ts';
import { observable } from '../ui/observable.ts';
import type { ClubAccess, Reply } from './api.ts';

export const EXAMPLE_ID = 'example';

/** An open club, as its screens see it. */
export interface Club {
  readonly access: ClubAccess;
  readonly data: ClubData;
  /** Oldest first. */
  readonly results: readonly MatchResult[];
  /**
   * Sends a change and fetches the club anew. Trying again after a failure is always safe.
   * `form` tells a new form's command from an earlier one that happens to read the same.
   */
  run(command: Command, form?: string): Promise<Reply<Receipt>>;
  refresh(): Promise<void>;
}

export interface LatestChange {
  readonly club: string;
  readonly change: number;
  readonly deed: Deed;
}

/** The change just made here, for the screen to confirm and offer to undo. */
export const latestChange = observable<LatestChange | null>(null);

export function clubPath(id: string, tab = ''): string {
  return `/club/${encodeURIComponent(id)}${tab && `/${tab}`}`;
}

export function confirmChange(club: Club, { change }: Receipt, deed: Deed): void {
  if (change !== null) latestChange.set({ club: club.access.id, change, deed });
}
