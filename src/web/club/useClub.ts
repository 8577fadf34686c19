import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Command, Receipt } from '../../club/protocol.ts';
import { randomId } from '../ui/random-id.ts';
import { type ClubFailure, type Reply, sendCommand } from './api.ts';
import type { Club } from './club.ts';
import { type Opened, openClub } from './opening.ts';

/** Lets a club's next screen appear at once, while it is fetched anew. */
const lastOpened = new Map<string, Opened>();

interface ClubState {
  readonly club: Club | null;
  readonly keyRefused: boolean;
  /** Why the latest fetch failed. `club` may still hold an earlier one. */
  readonly failure: ClubFailure | null;
  refresh(): Promise<void>;
}

export function useClub(id: string): ClubState {
  const [opened, setOpened] = useState(lastOpened.get(id) ?? null);
  const [failure, setFailure] = useState<ClubFailure | null>(null);
  const fetches = useRef(0);
  const unanswered = useRef(new Map<string, string>());

  const refresh = useCallback(async () => {
    const number = ++fetches.current;
    const reply = await openClub(id);
    if (number !== fetches.current) return;
    setFailure(reply.ok ? null : reply.failure);
    if (reply.ok) lastOpened.set(id, reply.value);
    else if (reply.failure === 'no-club') lastOpened.delete(id);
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
    const { access, data } = opened;

    async function run(command: Command, form = ''): Promise<Reply<Receipt>> {
      // A command that may have arrived keeps its id, so that sending it again counts once.
      const content = form + JSON.stringify(command);
      const requestId = unanswered.current.get(content) ?? randomId();
      unanswered.current.set(content, requestId);
      const reply = await sendCommand(access, requestId, command);
      if (reply.ok || reply.failure === 'conflict') await refresh();
      if (reply.ok) unanswered.current.delete(content);
      return reply;
    }
    return { access, data, results: data.entries.map(({ result }) => result), run, refresh };
  }, [opened, refresh]);

  return { club, keyRefused: opened?.keyRefused ?? false, failure, refresh };
}
