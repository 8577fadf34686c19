import { type ReactNode, useRef, useState } from 'react';
import type { ClubFailure, Reply } from './api.ts';
import { useClubText } from './text/useClubText.ts';

interface Sending {
  readonly busy: boolean;
  readonly failure: ClubFailure | null;
  /** One request at a time. Resolves to the answer, or to null if there is none. */
  send<Value>(request: () => Promise<Reply<Value>>): Promise<Value | null>;
}

export function useSending(): Sending {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ClubFailure | null>(null);

  async function send<Value>(request: () => Promise<Reply<Value>>): Promise<Value | null> {
    if (underWay.current) return null;
    underWay.current = true;
    setBusy(true);
    setFailure(null);
    const reply = await request();
    underWay.current = false;
    setBusy(false);
    if (!reply.ok) setFailure(reply.failure);
    return reply.ok ? reply.value : null;
  }
  return { busy, failure, send };
}

export function FailureMessage({ failure }: { readonly failure: ClubFailure | null }): ReactNode {
  const { failures } = useClubText();
  if (!failure) return null;
  return (
    <p className="error" role="alert">
      {failures[failure] ?? failures['server-error']}
    </p>
  );
}
