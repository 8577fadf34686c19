import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Reply } from '../platform/request.ts';
import { Alert } from './messages.tsx';
import { useCrash } from './problems.tsx';

/** A sentence for each failure that has one of its own, and one for all others. */
type Messages = Readonly<Record<string, string>> & { readonly other: string };

interface Requesting {
  readonly busy: boolean;
  /** Why the last request failed, as a code and ready to be shown. */
  readonly failure: string | null;
  readonly complaint: ReactNode;
  /** Resolves to the answer, after giving it to `then`; or to null, if there is none. */
  send<Value>(
    request: () => Promise<Reply<Value, string>>,
    then?: (value: Value) => void,
  ): Promise<Value | null>;
}

export function messageFor(failure: string, messages: Messages): string {
  return messages[failure] ?? messages.other;
}

/** One request at a time, so that a double tap sends once. */
export function useRequest(messages: Messages): Requesting {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const send: Requesting['send'] = async (request, then) => {
    if (underWay.current) return null;
    underWay.current = true;
    setBusy(true);
    setFailure(null);
    const reply = await request();
    underWay.current = false;
    setBusy(false);
    if (reply.ok) then?.(reply.value);
    else setFailure(reply.failure);
    return reply.ok ? reply.value : null;
  };
  const complaint = failure && <Alert>{messageFor(failure, messages)}</Alert>;
  return { busy, failure, complaint, send };
}

/** What `fetch` brings; null until it has, and while a new `fetch` is at work. Failure is a crash. */
export function useFetched<Value>(fetch: () => Promise<Value>): Value | null {
  const crash = useCrash();
  const [found, setFound] = useState<{ by: unknown; value: Value } | null>(null);
  useEffect(() => {
    let isWanted = true;
    fetch().then((value) => isWanted && setFound({ by: fetch, value }), crash);
    return () => {
      isWanted = false;
    };
  }, [fetch, crash]);
  return found?.by === fetch ? found.value : null;
}
