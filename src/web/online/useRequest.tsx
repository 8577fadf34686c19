import { type ReactNode, useRef, useState } from 'react';
import type { Failure, Reply } from './api.ts';
import { useOnlineText } from './text/useOnlineText.ts';

interface Requesting {
  readonly busy: boolean;
  /** Why the last request failed, ready to be shown. */
  readonly complaint: ReactNode;
  /** One at a time. `then` runs only if it succeeds. */
  send<Value>(request: () => Promise<Reply<Value>>, then?: (value: Value) => void): void;
}

export function useRequest(): Requesting {
  const { failures } = useOnlineText();
  const latest = useRef<Promise<void>>(null);
  const [outcome, setOutcome] = useState<Failure | 'waiting' | null>(null);
  const messages: Partial<Record<Failure, string>> = failures;
  const complaint = outcome && outcome !== 'waiting' && (
    <p className="error" role="alert">
      {messages[outcome] ?? failures.conflict}
    </p>
  );
  return {
    busy: outcome === 'waiting',
    complaint,
    send(request, then): void {
      if (latest.current) return;
      setOutcome('waiting');
      latest.current = request().then((reply) => {
        latest.current = null;
        setOutcome(reply.ok ? null : reply.failure);
        if (reply.ok) then?.(reply.value);
      });
    },
  };
}
