// A closed server lets only those make clubs or tables who have opened a link from its operator.
import { useEffect, useState } from 'react';
import type { Admission } from '../../club/protocol.ts';
import { hasServer } from './addresses.ts';
import { localValue, versioned } from './local-store.ts';
import { callServer, type Reply } from './request.ts';

const TIMEOUT_MS = 8000;
const FORMAT = versioned<string>(1, 'key', (stored) =>
  typeof stored === 'string' ? stored : null,
);

export const invitationKey = localValue<string>('stikk.invitation', FORMAT, '');

export function invitationIn(link: string): string | undefined {
  return /\/invited\/([\w-]+)/.exec(link)?.[1];
}

export function fetchAdmission(invitation: string): Promise<Reply<Admission, string>> {
  return callServer('/admission', { token: null, invitation, timeoutMs: TIMEOUT_MS });
}

/** False until the server has said so. */
export function useIsClosed(what: 'clubs' | 'tables'): boolean {
  const [isClosed, setIsClosed] = useState(false);
  useEffect(() => {
    if (!hasServer()) return;
    void fetchAdmission(invitationKey.get()).then((reply) =>
      setIsClosed(reply.ok && !reply.value[what]),
    );
  }, [what]);
  return isClosed;
}
