import type { ReactNode } from 'react';
import { Alert } from '../ui/Alert.tsx';
import { useOneRequest } from '../ui/useOneRequest.ts';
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
  const { busy, failure, send } = useOneRequest<Failure>();
  const messages: Partial<Record<Failure, string>> = failures;
  return {
    busy,
    complaint: failure && <Alert>{messages[failure] ?? failures.conflict}</Alert>,
    send: (request, then) => void send(request).then((reply) => reply?.ok && then?.(reply.value)),
  };
}
