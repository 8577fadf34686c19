// Whether the club's public address is on, as the server last told.
import { useCallback, useEffect, useRef, useState } from 'react';
import type { ClubErrorCode, PageSwitch, Publishing } from '../../../../club/protocol.ts';
import { callServer, type Reply } from '../../../platform/request.ts';
import type { Club } from '../data/club.ts';

const TIMEOUT_MS = 20_000;

type Answer = Reply<Publishing, ClubErrorCode>;

interface PublishingState {
  /** Null until the server has told. */
  readonly known: Publishing | null;
  /** Why the latest question or switch failed. */
  readonly failure: string | null;
  readonly isBusy: boolean;
  /** Without a switch it only asks. */
  send(wanted?: PageSwitch): Promise<void>;
}

function isAsWanted({ page }: Publishing, wanted: PageSwitch): boolean {
  return wanted.on ? page?.language === wanted.language : page === null;
}

export function usePublishing({ id, editKey }: Club['access']): PublishingState {
  const [known, setKnown] = useState<Publishing | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const latest = useRef(0);

  const send = useCallback(
    async (wanted?: PageSwitch): Promise<void> => {
      const path = `/clubs/${encodeURIComponent(id)}/page`;
      const ask = (body?: PageSwitch): Promise<Answer> =>
        callServer(path, { token: editKey, body, timeoutMs: TIMEOUT_MS });
      const number = ++latest.current;
      setBusy(wanted !== undefined);
      const reply = await ask(wanted);
      // A switch whose answer was lost may have arrived, and a refused one was out of date.
      const now = reply.ok || !wanted ? reply : await ask();
      if (number !== latest.current) return;
      const hasArrived = wanted && now.ok && isAsWanted(now.value, wanted);
      if (now.ok) setKnown(now.value);
      setFailure(reply.ok || hasArrived ? null : reply.failure);
      setBusy(false);
    },
    [id, editKey],
  );

  useEffect(() => {
    const ask = (): void => void (document.hidden || send());
    void send();
    document.addEventListener('visibilitychange', ask);
    return () => document.removeEventListener('visibilitychange', ask);
  }, [send]);

  return { known, failure, isBusy, send };
}
