import type {
  NewTable,
  RecordsReply,
  TableCommands,
  TableErrorCode,
  TableReply,
} from '../../online/protocol.ts';
import type { Answer } from '../ui/useOneRequest.ts';

/** After `unanswered` the request may or may not have arrived. `wrong-key` is a club's. */
export type Failure = TableErrorCode | 'unanswered' | 'wrong-key' | 'no-club';

export type Reply<Value> = Answer<Value, Failure>;

type Token = string | null | undefined;

const TIMEOUT_MS = 8000;
const UNANSWERED = { ok: false, failure: 'unanswered' } as const;

async function call<Value>(path: string, token: Token, body?: object): Promise<Reply<Value>> {
  const headers = new Headers(body && { 'content-type': 'application/json' });
  try {
    if (token) headers.set('authorization', `Bearer ${token}`);
    const response = await fetch(`/api/tables${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 429) return { ok: false, failure: 'too-many-requests' };
    const value = await response.json();
    if (response.ok) return { ok: true, value };
    const failure = value.error.code;
    const mayPass = response.status >= 500 && failure !== 'damaged-table';
    return mayPass ? UNANSWERED : { ok: false, failure };
  } catch {
    return UNANSWERED;
  }
}

export function createTable(
  table: NewTable,
  editKey: Token,
): Promise<Reply<{ id: string; hostToken: string }>> {
  return call('', editKey, table);
}

/** With a token, this takes the seat back from a bot that stands in. */
export function fetchTable(id: string, token: Token): Promise<Reply<TableReply>> {
  return call(`/${encodeURIComponent(id)}`, token);
}

export function fetchRecords(id: string): Promise<Reply<RecordsReply>> {
  return call(`/${encodeURIComponent(id)}/records`, null);
}

export function command<Name extends keyof TableCommands>(
  id: string,
  name: Name,
  token: Token,
  body: TableCommands[Name][0],
): Promise<Reply<TableCommands[Name][1]>> {
  return call(`/${encodeURIComponent(id)}/${name}`, token, body);
}
