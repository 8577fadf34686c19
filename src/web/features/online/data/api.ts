import type {
  MissedReply,
  NewTable,
  RecordsReply,
  TableCommands,
  TableErrorCode,
  TableReply,
} from '../../../../online/protocol.ts';
import { invitationKey } from '../../../platform/invitation.ts';
import { callServer, type Reply, SERVER_FAULTS } from '../../../platform/request.ts';

/** `wrong-key` and `no-club` come from the club that a table is made for. */
export type TableFailure = TableErrorCode | 'unanswered' | 'wrong-key' | 'no-club' | 'storage-full';

export type ServerReply<Value> = Reply<Value, TableFailure>;

type Token = string | null | undefined;

const TIMEOUT_MS = 8000;

/** A match under way just tries again when the disk is full. A new one has to be told. */
const MAKES_TABLE = /^$|\/rematch$/;

async function call<Value>(path: string, token: Token, body?: object): Promise<ServerReply<Value>> {
  const reply = await callServer<Value, TableFailure>(`/tables${path}`, {
    token,
    invitation: path === '' ? invitationKey.get() : undefined,
    body,
    timeoutMs: TIMEOUT_MS,
  });
  if (reply.ok || (reply.failure === 'storage-full' && MAKES_TABLE.test(path))) return reply;
  return SERVER_FAULTS.includes(reply.failure) ? { ok: false, failure: 'unanswered' } : reply;
}

export function createTable(
  table: NewTable,
  editKey: Token,
): Promise<ServerReply<{ id: string; hostToken: string }>> {
  return call('', editKey, table);
}

/** With a token, this takes the seat back from a bot that stands in. */
export function fetchTable(id: string, token: Token): Promise<ServerReply<TableReply>> {
  return call(`/${encodeURIComponent(id)}`, token);
}

/** Unlike reading the table, this takes no seat back. */
export function fetchMissed(
  id: string,
  token: Token,
  after?: number,
): Promise<ServerReply<MissedReply>> {
  const query = after === undefined ? '' : `?after=${after}`;
  return call(`/${encodeURIComponent(id)}/missed${query}`, token);
}

export function fetchRecords(id: string): Promise<ServerReply<RecordsReply>> {
  return call(`/${encodeURIComponent(id)}/records`, null);
}

export function command<Name extends keyof TableCommands>(
  id: string,
  name: Name,
  token: Token,
  body: TableCommands[Name][0],
): Promise<ServerReply<TableCommands[Name][1]>> {
  return call(`/${encodeURIComponent(id)}/${name}`, token, body);
}
