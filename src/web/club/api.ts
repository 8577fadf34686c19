import type {
  ClubData,
  ClubErrorCode,
  ClubLinks,
  Command,
  HistoryPage,
  Receipt,
} from '../../club/protocol.ts';
import type { Answer } from '../ui/useOneRequest.ts';

/** `offline` is any failure to get an answer; the request may or may not have arrived. */
export type ClubFailure = ClubErrorCode | 'offline';

export type Reply<Value> = Answer<Value, ClubFailure>;

export interface ClubAccess {
  readonly id: string;
  readonly editKey: string | null;
}

const TIMEOUT_MS = 20_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 50;

async function call<Value>(path: string, key: string | null, body?: object): Promise<Reply<Value>> {
  const sent = body && JSON.stringify(body);
  const patience = TIMEOUT_MS + Math.ceil((sent?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
  try {
    const response = await fetch(`/api/clubs${path}`, {
      method: sent ? 'POST' : 'GET',
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(sent && { 'content-type': 'application/json' }),
      },
      body: sent,
      signal: AbortSignal.timeout(patience),
    });
    const reply = await response.json();
    return response.ok ? { ok: true, value: reply } : { ok: false, failure: reply.error.code };
  } catch {
    // An answer that is not the server's JSON comes from a proxy or a hotel's login page.
    return { ok: false, failure: 'offline' };
  }
}

function callClub<Value>(club: ClubAccess, path: string, body?: object): Promise<Reply<Value>> {
  return call(`/${encodeURIComponent(club.id)}${path}`, club.editKey, body);
}

export function createClub(name: string): Promise<Reply<ClubLinks>> {
  return call('', null, { name });
}

export function fetchClub(club: ClubAccess): Promise<Reply<ClubData>> {
  return callClub(club, '');
}

/** The same `requestId` sent again gets the same receipt, and has no second effect. */
export function sendCommand(
  club: ClubAccess,
  requestId: string,
  command: Command,
): Promise<Reply<Receipt>> {
  return callClub(club, '/changes', { id: requestId, ...command });
}

export function fetchHistory(club: ClubAccess, before?: number): Promise<Reply<HistoryPage>> {
  return callClub(club, before === undefined ? '/changes' : `/changes?before=${before}`);
}

export function replaceLinks(
  club: ClubAccess,
  { id, editKey }: ClubLinks,
): Promise<Reply<ClubLinks>> {
  const view = id !== club.id;
  return callClub(club, '/links', { view, editKey, ...(view && { id }) });
}
