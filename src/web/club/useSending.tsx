import type { ReactNode } from 'react';
import { Alert } from '../ui/Alert.tsx';
import { useOneRequest } from '../ui/useOneRequest.ts';
import type { ClubFailure, Reply } from './api.ts';
import { useClubText } from './text/useClubText.ts';

interface Sending {
  readonly busy: boolean;
  readonly failure: ClubFailure | null;
  /** One request at a time. Resolves to the answer, or to null if there is none. */
  send<Value>(request: () => Promise<Reply<Value>>): Promise<Value | null>;
}

export function useSending(): Sending {
  const { busy, failure, send } = useOneRequest<ClubFailure>();
  return {
    busy,
    failure,
    send: (request) => send(request).then((reply) => (reply?.ok ? reply.value : null)),
  };
}

export function FailureMessage({ failure }: { readonly failure: ClubFailure | null }): ReactNode {
  const { failures } = useClubText();
  if (!failure) return null;
  return <Alert>{failures[failure] ?? failures['server-error']}</Alert>;
}
