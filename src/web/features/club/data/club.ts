import { atom } from 'nanostores';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { ClubData, Command, Correction, Deed, Receipt } from '../../../../club/protocol.ts';
import type { MatchResult } from '../../../../club/result.ts';
import { randomId } from '../../../platform/request.ts';
import { type ClubAccess, type ClubFailure, type ClubReply, sendCommand } from './api.ts';
import { type OpenedClub, openClub, openCopy } from './links.ts';

export const EXAMPLE_ID = 'example';

/** An open club, as its screens see it. */
export interface Club {
  readonly access: ClubAccess;
  readonly data: ClubData;
  readonly corrections: readonly Correction[];
  /** Oldest first. */
  readonly results: readonly MatchResult[];
  /**
   * Sends a change and fetches the club anew. Trying again after a failure is always safe.
   * `form` tells a new form's command from an earlier one that happens to read the same.
   */
  run(command: Command, form?: string): Promise<ClubReply<Receipt>>;
  refresh(): Promise<void>;
}

export interface LatestChange {
  readonly club: string;
  /** Null if the command changed nothing. */
  readonly change: number | null;
  readonly deed: Deed;
}

/** The change just made here, for the screen to confirm and offer to undo. */
export const latestChange = atom<LatestChange | null>(null);

export function confirmChange(club: Club, { change }: Receipt, deed: Deed): void {
  latestChange.set({ club: club.access.id, change, deed });
}

/** Refusals after which the club may be other than this screen shows. */
const OUTDATED: readonly ClubFailure[] = [
  'conflict',
  'maybe-same',
  'played-together',
  'moved',
  'no-club',
  'not-here',
];

/** After these an earlier fetch is no longer to be shown. */
const GONE: readonly ClubFailure[] = ['no-club', 'not-here', 'moved', 'needs-server'];

/** Lets a club's next screen appear at once, while it is fetched anew. */
const lastOpened = new Map<string, OpenedClub>();

interface ClubState {
  readonly club: Club | null;
  readonly keyRefused: boolean;
  /** When `club` was fetched. */
  readonly fetchedAt: number;
  /** Why the latest fetch failed. `club` may still hold an earlier one. */
  readonly failure: ClubFailure | null;
  /** Of a club that has been deleted, if this browser can bring it back. */
  readonly restorableUntil: string | undefined;
  refresh(): Promise<void>;
}

export function useClub(id: string): ClubState {
  const [opened, setOpened] = useState(lastOpened.get(id) ?? null);
  const [failure, setFailure] = useState<ClubFailure | null>(null);
  const [restorableUntil, setRestorableUntil] = useState<string>();
  const fetches = useRef(0);
  const unanswered = useRef(new Map<string, string>());

  const refresh = useCallback(async () => {
    const number = ++fetches.current;
    const reply = await openClub(id);
    const isGone = !reply.ok && GONE.includes(reply.failure);
    const latest = reply.ok ? reply.value : (lastOpened.get(id) ?? (await openCopy(id)));
    if (number !== fetches.current) return;
    setFailure(reply.ok ? null : reply.failure);
    setRestorableUntil(reply.ok ? undefined : reply.details?.restorableUntil);
    if (latest && !isGone) lastOpened.set(id, latest);
    else lastOpened.delete(id);
    setOpened(lastOpened.get(id) ?? null);
  }, [id]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const event of ['online', 'hashchange']) {
      window.addEventListener(event, refresh, { signal });
    }
    document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
    void refresh();
    return () => listening.abort();
  }, [refresh]);

  const club = useMemo((): Club | null => {
    if (!opened) return null;
    const { access, data, corrections } = opened;

    async function run(command: Command, form = ''): Promise<ClubReply<Receipt>> {
      // A command that may have arrived keeps its id, so that sending it again counts once.
      const content = form + JSON.stringify(command);
      const requestId = unanswered.current.get(content) ?? randomId();
      unanswered.current.set(content, requestId);
      const reply = await sendCommand(access, requestId, command);
      if (reply.ok || OUTDATED.includes(reply.failure)) await refresh();
      if (reply.ok) unanswered.current.delete(content);
      return reply;
    }
    const results = data.entries.map(({ result }) => result);
    return { access, data, corrections, results, run, refresh };
  }, [opened, refresh]);

  const { keyRefused = false, fetchedAt = 0 } = opened ?? {};
  return { club, keyRefused, fetchedAt, failure, restorableUntil, refresh };
}
