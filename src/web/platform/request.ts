import { INVITATION_HEADER, type RefusalDetails } from '../../club/protocol.ts';

export function hexOf(bytes: Uint8Array): string {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** 128 random bits, for request ids and secret keys. Plain HTTP has no `crypto.randomUUID`. */
export function randomId(): string {
  return hexOf(crypto.getRandomValues(new Uint8Array(16)));
}

/** After `unanswered` the request may or may not have arrived. */
export type Reply<Value, Code> =
  | { readonly ok: true; readonly value: Value }
  | {
      readonly ok: false;
      readonly failure: Code | 'unanswered';
      readonly details?: RefusalDetails;
    };

/** The server's own troubles, which may pass. */
export const SERVER_FAULTS: readonly string[] = [
  'server-error',
  'storage-full',
  'storage-unavailable',
];

const SLOWEST_UPLOAD_BYTES_PER_MS = 50;

interface Call {
  /** The origin of another server than the page's own. */
  readonly server?: string;
  readonly token: string | null | undefined;
  /** The key of an operator's link. */
  readonly invitation?: string | undefined;
  /** With a body, the request is a POST. */
  readonly body?: object;
  readonly timeoutMs: number;
}

export async function callServer<Value, Code>(
  path: string,
  { server = '', token, invitation, body, timeoutMs }: Call,
): Promise<Reply<Value, Code | 'too-many-requests'>> {
  const sent = body && JSON.stringify(body);
  const patience = timeoutMs + Math.ceil((sent?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  try {
    const response = await fetch(`${server}/api${path}`, {
      method: sent ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(invitation && { [INVITATION_HEADER]: invitation }),
        ...(sent && { 'content-type': 'application/json' }),
      },
      body: sent,
      signal: AbortSignal.timeout(patience),
    });
    if (response.status === 429) return { ok: false, failure: 'too-many-requests' };
    const value = await response.json();
    if (response.ok) return { ok: true, value };
    return { ok: false, failure: value.error.code ?? 'unanswered', details: value.error };
  } catch {
    // An answer that is not the server's JSON comes from a proxy or a hotel's login page.
    return { ok: false, failure: 'unanswered' };
  }
}
