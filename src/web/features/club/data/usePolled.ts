import { useEffect, useState } from 'react';
import { type ClubFailure, callClub } from './api.ts';

export interface Polled<Value> {
  /** The latest answer. It outlasts a failure, unless the club's link no longer works. */
  readonly value: Value | null;
  readonly failure: ClubFailure | null;
}

const NOTHING_YET = { value: null, failure: null };
/** A request that hangs must not keep the screen behind for long. */
const PATIENCE_MS = 6000;
const PAUSE_AFTER_FAILURE_MS = 3000;

/** Asks for one of a club's routes over and over, one request at a time, while the page is seen. */
export function usePolled<Value>(club: string, path: string, everyMs: number): Polled<Value> {
  const [polled, setPolled] = useState<Polled<Value>>(NOTHING_YET);

  useEffect(() => {
    let timer: number | undefined;
    let latest = 0;

    function stop(): void {
      clearTimeout(timer);
      latest++;
    }

    async function ask(): Promise<void> {
      stop();
      if (document.hidden) return;
      const own = latest;
      const reply = await callClub<Value>(
        { id: club, editKey: null },
        path,
        undefined,
        PATIENCE_MS,
      );
      if (own !== latest) return;
      if (reply.ok) {
        setPolled({ value: reply.value, failure: null });
      } else {
        const { failure } = reply;
        setPolled(({ value }) => ({ value: failure === 'no-club' ? null : value, failure }));
      }
      timer = window.setTimeout(ask, Math.max(everyMs, reply.ok ? 0 : PAUSE_AFTER_FAILURE_MS));
    }

    document.addEventListener('visibilitychange', ask);
    window.addEventListener('online', ask);
    void ask();
    return () => {
      stop();
      document.removeEventListener('visibilitychange', ask);
      window.removeEventListener('online', ask);
    };
  }, [club, path, everyMs]);

  return polled;
}
